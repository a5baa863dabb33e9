<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { hotkeyPlaces, useKeys } from './keys.ts';

export interface Choice {
  id: string;
  text: string;
  note?: string;
  description?: string;
  enabled?: boolean;
}

const props = defineProps<{
  choices: readonly Choice[];
  /** Another screen lies over this one. */
  paused?: boolean;
  /** The arrow keys and WASD are for walking, so this menu is a row with letter keys only. */
  walking?: boolean;
}>();
const emit = defineEmits<{ choose: [id: string] }>();

const root = useTemplateRef('root');
const current = ref(0);
const places = computed(() =>
  hotkeyPlaces(
    props.choices.map(({ text }) => text),
    props.walking ? 'wasd' : '',
  ),
);
const description = computed(() => props.choices[current.value]?.description);
// A key still held from the last menu must not work this one.
let isKeyFresh = false;

function focusOn(index: number): void {
  current.value = index;
  root.value?.querySelectorAll('button')[index]?.focus();
}

function choose(choice: Choice | undefined): void {
  if (choice && choice.enabled !== false) emit('choose', choice.id);
}

watch(
  () => [props.choices, props.paused],
  async () => {
    isKeyFresh = false;
    await nextTick();
    if (!props.paused && !props.walking)
      focusOn(
        Math.max(
          0,
          props.choices.findIndex(({ enabled }) => enabled !== false),
        ),
      );
  },
  { immediate: true },
);

useKeys(({ key, repeat }) => {
  if (props.paused) return false;
  isKeyFresh ||= !repeat;
  const { choices } = props;
  const lettered = choices.find(
    ({ text }, index) => text[places.value[index] ?? -1]?.toLowerCase() === key.toLowerCase(),
  );
  const shift = props.walking ? undefined : { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
  const confirms =
    !props.walking && (key === 'Enter' || key === ' ') && document.activeElement?.closest('button') == null;
  const back = key === 'Escape' || key === 'Backspace' ? choices.find(({ id }) => id === 'back') : undefined;
  if (!lettered && !shift && !confirms && !back) return false;
  if (!isKeyFresh) return true;
  if (shift) focusOn((current.value + shift + choices.length) % choices.length);
  else choose(lettered ?? back ?? choices[current.value]);
  return true;
});
</script>

<template>
  <div ref="root" class="menu" :class="{ walking }">
    <div class="choices">
      <button
        v-for="(choice, index) in choices"
        :key="choice.id"
        type="button"
        :aria-disabled="choice.enabled === false"
        :aria-label="choice.note ? `${choice.text}, ${choice.note}` : choice.text"
        @click="choose(choice)"
        @focus="current = index"
        @mousemove="walking || current === index || focusOn(index)"
      >
        <span v-if="places[index]! < 0">{{ choice.text }}</span>
        <span v-else
          >{{ choice.text.slice(0, places[index]) }}<u>{{ choice.text[places[index]!] }}</u
          >{{ choice.text.slice(places[index]! + 1) }}</span
        >
        <small v-if="choice.note && !walking">{{ choice.note }}</small>
      </button>
    </div>
    <p v-if="description" class="description">{{ description }}</p>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.choices {
  display: grid;
  gap: 2px;
  overflow-y: auto;
}
.walking .choices {
  grid-auto-flow: column;
  gap: 0.4em;
}
button {
  display: flex;
  justify-content: space-between;
  align-items: baseline;
  gap: 1em;
  padding: 0.16em 0.6em;
  border: 1px solid transparent;
  border-radius: 3px;
  outline: none;
  text-align: left;
  overflow-wrap: anywhere;
}
.walking button {
  justify-content: center;
  border-color: #7d623088;
}
button:focus,
.walking button:hover {
  border-color: var(--gold);
  background: linear-gradient(90deg, #e9bd5c38, #e9bd5c0d);
}
button[aria-disabled='true'] {
  color: #837863;
  cursor: default;
}
u {
  color: var(--gold);
  text-decoration-thickness: 1px;
  text-underline-offset: 0.15em;
}
[aria-disabled='true'] u {
  color: inherit;
  text-decoration: none;
}
small,
.description {
  color: var(--dim);
  font-size: 0.85em;
}
.tale .description {
  padding: 0.4em 0.7em 0;
}
</style>
