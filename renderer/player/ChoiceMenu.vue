<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { clamp } from '#shared/clamp.ts';
import PictureView from '../view/PictureView.vue';
import { useAdventure } from './adventure.ts';
import { focusInSight, hotkeyPlaces } from './input/focus.ts';
import type { Button } from './input/gamepad.ts';
import { navigate, useLayer } from './input/input.ts';

export interface Choice {
  id: string;
  text: string;
  note?: string;
  description?: string;
  picture?: string | null;
  enabled?: boolean;
}

const props = defineProps<{
  choices: readonly Choice[];
  level: number;
  /** Another screen lies over this one. */
  paused?: boolean;
  /** While it stays the same, the menu keeps its place when its choices change. */
  about?: string;
  /** The choice at which it opens, if not the first. */
  current?: string;
  /** Letters that belong to other commands. */
  reserved?: string;
  layout?: 'columns' | 'faces';
}>();
const emit = defineEmits<{ choose: [id: string]; focus: [id: string] }>();

/** So that a command keeps its letter whichever others are on offer. */
const ownLetters: Record<string, string> = {
  repeat: 'e',
  auto: 'o',
  view: 'i',
  rename: 'n',
  sing: 'b',
  exit: 'e',
  pool: 'p',
  reorder: 'n',
  code: 'y',
};

/** How far left and right move in a single column that is longer than this. */
const leap = 10;

const { library } = useAdventure();
const root = useTemplateRef('root');
const inHand = ref(0);

const places = computed(() =>
  hotkeyPlaces(
    props.choices.map(({ id, text }) => (id === 'back' || props.layout === 'faces' ? '' : text)),
    props.choices.map(({ id }) => ownLetters[id]),
    props.reserved ?? '',
  ),
);
const hasDescriptions = computed(() => props.choices.some(({ description }) => description));

// A key still held from the last menu must not work this one.
let isKeyFresh = false;

function takeInHand(index: number): void {
  inHand.value = index;
  if (props.choices[index]) emit('focus', props.choices[index].id);
}

function focusOn(index: number): void {
  takeInHand(index);
  focusInSight(root.value?.querySelectorAll('button')[index]);
}

/** The list must not move under the pointer. */
function pointAt(index: number, { currentTarget }: MouseEvent): void {
  if (index !== inHand.value) (currentTarget as HTMLElement).focus({ preventScroll: true });
}

function leapBy(button: Button | undefined): boolean {
  const { layout, choices } = props;
  if (layout || choices.length <= leap || (button !== 'left' && button !== 'right')) return false;
  focusOn(clamp(inHand.value + (button === 'left' ? -leap : leap), 0, choices.length - 1));
  return true;
}

function choose(choice: Choice | undefined): void {
  if (choice && choice.enabled !== false) emit('choose', choice.id);
}

watch(
  () => [props.about, props.choices, props.paused] as const,
  async ([about], before) => {
    isKeyFresh = false;
    const { choices } = props;
    const isSame = before !== undefined && about === before[0];
    const index = isSame
      ? Math.min(inHand.value, choices.length - 1)
      : Math.max(
          0,
          choices.findIndex(({ enabled }) => enabled !== false),
          choices.findIndex(({ id }) => id === props.current),
        );
    await nextTick();
    if (!props.paused) focusOn(index);
  },
  { immediate: true },
);

useLayer({
  level: props.level,
  press(press) {
    if (props.paused) return false;
    isKeyFresh ||= !press.repeat;
    const letter = press.event?.key.toLowerCase();
    const picked =
      props.choices.find(
        ({ text }, index) => letter !== undefined && text[places.value[index] ?? -1]?.toLowerCase() === letter,
      ) ?? (press.button === 'back' ? props.choices.find(({ id }) => id === 'back' || id === 'exit') : undefined);
    if (picked && !press.repeat) choose(picked);
    return (
      picked !== undefined ||
      (!isKeyFresh && press.button !== undefined) ||
      leapBy(press.button) ||
      navigate(root.value, press)
    );
  },
});
</script>

<template>
  <div ref="root" class="menu">
    <div class="choices" :class="layout">
      <button
        v-for="(choice, index) in choices"
        :key="choice.id"
        type="button"
        class="choice"
        :aria-disabled="choice.enabled === false"
        :aria-label="choice.note ? `${choice.text}, ${choice.note}` : choice.text"
        :aria-description="choice.description"
        @click="choose(choice)"
        @focus="takeInHand(index)"
        @mousemove="pointAt(index, $event)"
      >
        <PictureView v-if="choice.picture" :picture="library.get('picture', choice.picture)" class="icon" still />
        <span v-if="places[index]! < 0" v-show="layout !== 'faces' || !choice.picture" class="text">{{
          choice.text
        }}</span>
        <span v-else class="text"
          >{{ choice.text.slice(0, places[index]) }}<u>{{ choice.text[places[index]!] }}</u
          >{{ choice.text.slice(places[index]! + 1) }}</span
        >
        <small v-if="choice.note">{{ choice.note }}</small>
      </button>
    </div>
    <p v-if="hasDescriptions" :key="inHand" class="description scrolls">{{ choices[inHand]?.description }}</p>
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
  grid-auto-rows: max-content;
  gap: 1px;
  overflow-y: auto;
  /* Some of the next choice shows, so that the list is seen to go on. */
  scroll-padding-block: 1.2em;
}
.columns {
  grid-template-columns: 1fr 1fr;
}
.faces {
  grid-template-columns: repeat(5, 1fr);
}
.tale .faces .choice {
  justify-content: center;
  padding: 2px;
}
.icon {
  flex: none;
  width: 1.35em;
  height: 1.35em;
  border-radius: 2px;
  object-fit: contain;
  filter: brightness(1.25);
}
.faces .icon {
  width: 100%;
  height: auto;
}
.text {
  flex: 1 1 auto;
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
small {
  flex: 0 1.5 auto;
  text-align: right;
}
small,
.description {
  color: var(--dim);
  font-size: 0.82em;
}
.tale .description {
  flex: none;
  height: 4.3em;
  margin-top: 0.3em;
  padding: 0.3em 0.7em 0;
  overflow-y: auto;
  border-top: 1px solid var(--rule);
}
</style>
