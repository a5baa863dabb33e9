<script lang="ts">
import { mdiFindReplace } from '@mdi/js';
import { reactive, ref, watch } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { put } from '#shared/content/diff.ts';
import type { Site } from '#shared/content/sites.ts';
import { matchesIn, withReplacement } from '#shared/content/texts.ts';
import type { TextQuery } from '#shared/content/texts.ts';
import EditorDialog from '../shell/EditorDialog.vue';
import IconButton from '../shell/IconButton.vue';
import { useAnswer } from '../stores/answers.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useProject } from '../stores/shell.ts';
import MatchText from './MatchText.vue';

// Kept, so that the author can look at one match and come back for the next.
const query = reactive<TextQuery>({ text: '', matchCase: false, wholeWords: false, formulas: false });
const replacement = ref('');
</script>

<script setup lang="ts">
const emit = defineEmits<{ close: [run?: () => void] }>();
const project = useProject();
const found = useAnswer('find', () => (query.text === '' ? undefined : { ...query }));
const outcome = ref('');

/** In one field, or else everywhere. */
async function replace(only?: Site): Promise<void> {
  const { library, vocabulary } = project;
  const [asked, text] = [{ ...query }, replacement.value];
  let count = 0;
  const writes = library.getEach(only ? [only] : await project.ask('holders', asked)).map(({ kind, record }) => {
    const matches = matchesIn(vocabulary, kind, record, asked).filter(
      ({ path }) => !only || path.join() === only.path.join(),
    );
    for (const { parts } of matches) count += parts.length >> 1;
    return put(kind, withReplacement(vocabulary, record, matches, text));
  });
  project.edit(`replacing “${asked.text}” with “${text}”`, writes);
  outcome.value = `Replaced ${count.toLocaleString('en')}.`;
}
watch(query, () => (outcome.value = ''));
</script>

<template>
  <EditorDialog title="Find and replace" :width="820" tall @close="emit('close')">
    <div class="boxes">
      <input
        v-model="query.text"
        class="control"
        maxlength="2000"
        placeholder="Find"
        aria-label="Find"
        autofocus
        @focus="($event.target as HTMLInputElement).select()"
      />
      <input v-model="replacement" class="control" placeholder="Replace with" aria-label="Replace with" />
      <VBtn size="small" color="primary" variant="flat" :disabled="!found?.total" @click="replace()">Replace all</VBtn>
    </div>
    <div class="options">
      <label class="tick"><input v-model="query.matchCase" type="checkbox" /> Match letter case</label>
      <label class="tick"><input v-model="query.wholeWords" type="checkbox" /> Whole words</label>
      <label class="tick"><input v-model="query.formulas" type="checkbox" /> Also in formulas</label>
      <span class="dim" role="status"
        >{{ outcome }}
        {{ found && `Found in ${found.total.toLocaleString('en')} ${found.total === 1 ? 'field' : 'fields'}.` }}</span
      >
    </div>
    <ul>
      <li v-for="(site, index) in found?.first" :key="index">
        <button class="match" @click="emit('close', () => useNavigation().reveal(site))">
          <span class="clipped dim">{{ site.title }}</span>
          <MatchText :parts="site.parts" :replacement />
        </button>
        <IconButton :icon="mdiFindReplace" label="Replace here" @click="replace(site.holder)" />
      </li>
    </ul>
  </EditorDialog>
</template>

<style scoped>
.boxes {
  display: grid;
  grid-template-columns: 1fr 1fr auto;
  gap: 8px;
}
.options,
li {
  display: flex;
  align-items: center;
  gap: 16px;
}
.options > .dim {
  margin-left: auto;
}
ul {
  padding: 0;
  overflow-y: auto;
}
.match {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 12px;
  padding: 5px 6px;
  border-radius: 5px;
  text-align: left;
}
.match:hover {
  background: #8882;
}
</style>
