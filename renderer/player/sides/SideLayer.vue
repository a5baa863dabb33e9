<script setup lang="ts">
import { computed } from 'vue';
import { draftAfter } from '#shared/engine/sides/draft.ts';
import { optionsOf } from '#shared/state/prompt.ts';
import { fullDesign, ownSide } from '#shared/state/sides/realm.ts';
import { recruitFacts } from '#shared/text/sides/labels.ts';
import { sideSheetOf } from '#shared/text/sides/side-sheet.ts';
import PictureView from '../../view/PictureView.vue';
import { useAdventure } from '../adventure.ts';
import type { Moment } from '../moment.ts';
import SideSheetView from './SideSheetView.vue';

const props = defineProps<{ moment: Moment; /** The option in hand. */ focused: string }>();
const adventure = useAdventure();
const { words, library } = adventure;

const topic = computed(() => ('topic' in props.moment.prompt ? props.moment.prompt.topic : undefined));
const option = computed(() => optionsOf(props.moment.prompt).find(({ id }) => id === props.focused));

/** A side in the making is shown as it would be with the option in hand. */
const sheet = computed(() => {
  const { session } = adventure;
  const frame = session?.state.frames.at(-1);
  if (!session || !/^(side|realm)\./.test(topic.value?.type ?? '')) return undefined;
  const { reckoner } = session.game.sides();
  const label = option.value?.label;
  if (label?.type === 'sideName')
    return sideSheetOf(
      words,
      reckoner,
      fullDesign(library, library.get('side', label.id)!),
      frame?.type === 'side' ? [] : undefined,
    );
  if (frame?.type === 'side') {
    const isTried = label?.type === 'sidePart' && !label.isSet && !option.value?.hindrance;
    const { draft, suspect } = isTried ? draftAfter(session.game, frame, props.focused) : frame;
    return sideSheetOf(words, reckoner, draft, suspect);
  }
  const own = ownSide(library, session.state.world);
  return own && sideSheetOf(words, reckoner, own);
});

const recruit = computed(() => {
  const label = option.value?.label;
  const about =
    topic.value?.type === 'city.hire' || topic.value?.type === 'city.offer'
      ? topic.value.about
      : label?.type === 'sidePart'
        ? label
        : undefined;
  if (about?.kind !== 'monster' && about?.kind !== 'hero') return undefined;
  const record = library.get(about.kind, about.id);
  const slots = about.kind === 'monster' ? ownSide(library, adventure.session!.state.world)?.armies : undefined;
  const stones =
    slots?.find(({ monster }) => monster === about.id)?.runestones.map((id) => words.name('runestone', id!)) ?? [];
  return (
    record && {
      name: record.name,
      picture: library.get('picture', record.picture ?? ''),
      facts: recruitFacts(words, about.kind, about.id),
      stones: words.list(stones),
    }
  );
});
</script>

<template>
  <SideSheetView v-if="sheet" :sheet />
  <section v-else-if="recruit" class="recruit framed" :aria-label="recruit.name">
    <PictureView :picture="recruit.picture" class="portrait" />
    <div>
      <h3>{{ recruit.name }}</h3>
      <p v-for="fact in recruit.facts" :key="fact">{{ fact }}</p>
      <p class="stones">{{ recruit.stones }}</p>
    </div>
  </section>
</template>

<style scoped>
.recruit {
  position: absolute;
  top: 50%;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 1.2em;
  width: min(27em, 92%);
  padding: 1em 1.3em;
  translate: -50% -50%;
}
.recruit > :deep(.portrait) {
  flex: none;
  width: 12em;
  height: 13em;
  object-fit: contain;
}

.stones {
  color: var(--gold);
}
h3 {
  font-size: 1.4em;
}
</style>
