<script setup lang="ts">
import { mdiFlaskOutline } from '@mdi/js';
import { computed } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { VProgressLinear } from 'vuetify/components/VProgressLinear';
import type { StudyName } from '#shared/analysis/studies.ts';
import ValuesForm from '../../forms/ValuesForm.vue';
import { labFields, useLab } from '../../stores/lab.ts';
import type { Study } from '../../stores/study.ts';

/* A study's settings and button on the left, and what came of it on the right. */

const props = defineProps<{
  /** The first is the one whose result is shown. */
  studies: Pick<Study<StudyName>, 'result' | 'progress' | 'failure' | 'isRunning' | 'isStale' | 'cancel'>[];
  settings?: keyof typeof labFields;
  hasParty?: boolean;
  verb: string;
  help: string;
  /** What has to be chosen first. */
  lack?: string;
}>();
const emit = defineEmits<{ run: [] }>();
const lab = useLab();

const running = computed(() => props.studies.find(({ isRunning }) => isRunning));
const failure = computed(() => props.studies.find((each) => each.failure)?.failure);
const cancel = (): void => props.studies.forEach((study) => study.cancel());
const change = (name: keyof typeof labFields, values: object): unknown =>
  Object.assign(lab.settings, { [name]: values });
</script>

<template>
  <div class="frame">
    <section class="settings" aria-label="Settings" data-pane>
      <div class="forms">
        <p class="dim">{{ help }}</p>
        <ValuesForm
          v-if="settings"
          :fields="labFields[settings]"
          :values="lab.settings[settings]"
          @change="change(settings, $event)"
        />
        <template v-if="hasParty">
          <h2 class="heading">The party</h2>
          <ValuesForm :fields="labFields.party" :values="lab.settings.party" @change="change('party', $event)" />
        </template>
      </div>
      <div class="go">
        <VBtn
          color="primary"
          variant="flat"
          :prepend-icon="mdiFlaskOutline"
          :disabled="Boolean(lack)"
          @click="emit('run')"
          >{{ verb }}</VBtn
        >
        <VBtn v-if="running" @click="cancel">Cancel</VBtn>
        <span v-else-if="lack" class="dim">{{ lack }}</span>
      </div>
    </section>
    <section class="results" aria-label="Results" :aria-busy="Boolean(running)" tabindex="0" data-pane>
      <div v-if="running" class="progress" role="status" aria-label="Progress">
        <VProgressLinear indeterminate color="primary" aria-label="Working" />
        <span class="dim">{{ running.progress }}…</span>
      </div>
      <p v-if="failure" class="card error" role="alert">{{ failure }}</p>
      <p v-else-if="studies[0]!.isStale && !running" class="warning">
        The project has changed since this was worked out.
      </p>
      <slot v-if="studies[0]!.result" />
    </section>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: minmax(0, 1fr) / 380px minmax(0, 1fr);
}
.settings {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.forms,
.results {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 12px;
  padding: 12px;
  overflow-y: auto;
}
.results {
  position: relative;
  padding-top: 24px;
}
.go {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 10px 12px;
  border-top: 1px solid var(--line);
}
.progress {
  position: absolute;
  inset: 0 0 auto;
  font-size: 12px;
}
.progress span {
  padding-left: 12px;
}
.results :deep(.card) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 8px;
}
.results :deep(.pair) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: 12px;
}
.results :deep(.verdict) {
  font-size: 16px;
  font-weight: 600;
}
.results :deep(:is(ul, ol)) {
  display: grid;
  gap: 3px;
  margin: 0;
  padding-left: 24px;
}
.results :deep(summary) {
  color: var(--dim);
  cursor: pointer;
}
.results :deep(.link) {
  text-align: left;
}
</style>
