<script setup lang="ts">
import type { Sheet } from '#shared/text/sheets.ts';
import PictureView from '../view/PictureView.vue';
import FlashLayer from './FlashLayer.vue';
import { useAdventure } from './adventure.ts';
import type { Flash } from './cues.ts';
import { levels, useLayer } from './input/input.ts';
import type { Moment } from './moment.ts';

const props = defineProps<{ moment: Moment; paused: boolean }>();

const adventure = useAdventure();
const { words, library, flashes } = adventure;

/** Answers a question about who, or else opens the member's sheet. */
function pick({ uid }: Sheet): void {
  const member = `member:${uid}`;
  if (!adventure.choose(member) && adventure.choose('view')) adventure.choose(member);
}

const flashOn = ({ uid }: Sheet): Flash | undefined =>
  flashes.value.findLast(({ on, kind }) => on === uid && kind !== 'miss');

useLayer({
  level: levels.prompt + 0.5,
  press({ event, name }) {
    const { party, prompt, subject } = props.moment;
    const isOnSheet = 'topic' in prompt && prompt.topic.type === 'sheet';
    // By the shoulder buttons alone: the page keys are left to scroll the sheet.
    const turn = isOnSheet ? { previous: -1, next: 1 }[name] : undefined;
    const place = turn
      ? (party.findIndex(({ uid }) => uid === subject?.uid) + turn) % party.length
      : /^[1-9]$/.test(event?.key ?? '')
        ? Number(event!.key) - 1
        : party.length;
    const member = props.paused || prompt.type === 'text' ? undefined : party.at(place);
    if (member) pick(member);
    return member !== undefined;
  },
});
</script>

<template>
  <section class="party" :aria-label="words.say('screen.party')">
    <button
      v-for="member in moment.party"
      :key="member.uid"
      type="button"
      tabindex="-1"
      class="member framed"
      :class="{ dead: !member.alive, figure: member.isMonster, acting: member.uid === moment.subject?.uid }"
      @mousedown.prevent
      @click="pick(member)"
    >
      <PictureView :picture="library.get('picture', member.picture ?? '')" class="face" />
      <span :key="flashOn(member)?.key" class="glare" :class="flashOn(member)?.kind" />
      <FlashLayer :on="member.uid" />
      <span class="statuses">{{ member.statuses.join(', ') }}</span>
      <span class="name display">{{ member.name }}</span>
      <span class="pools">
        <span v-for="pool in member.pools" :key="pool.id" class="pool" :title="pool.name">
          <span
            class="fill"
            :style="{ width: `${(100 * pool.current) / (pool.maximum || 1)}%`, background: pool.colour }"
          />
          <span class="figures">{{ words.number(pool.current) }}/{{ words.number(pool.maximum) }}</span>
        </span>
      </span>
    </button>
  </section>
</template>

<style scoped>
.party {
  display: flex;
  justify-content: center;
  gap: 0.45em;
}
.member {
  position: relative;
  display: flex;
  flex: 0 1 23cqh;
  flex-direction: column;
  justify-content: end;
  min-width: 0;
  overflow: hidden;
}
.tale .acting {
  border-color: var(--gold);
  box-shadow: 0 0 0.7em var(--gold);
}
.member > :deep(.face),
.glare {
  position: absolute;
  inset: 0;
  width: 100%;
  height: calc(100% - 1.05em);
  object-fit: cover;
  object-position: 50% 42%;
}
.figure > :deep(.face) {
  object-fit: contain;
}
.dead > :deep(.face) {
  filter: grayscale(1) brightness(0.45);
}
.glare {
  opacity: 0;
}
.hit,
.heal,
.lunge {
  background: #e02010;
  animation: glare 0.45s;
}
.heal {
  background: #50e070;
}
.lunge {
  background: radial-gradient(transparent 40%, var(--gold));
}
.name,
.statuses {
  position: relative;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  text-shadow: 0 1px 3px #000;
}
.tale .name {
  padding-top: 0.3em;
  color: #f4ead4;
  background: linear-gradient(transparent, #000d 70%);
  line-height: 1.15;
}
.statuses {
  position: absolute;
  inset: 0 0 auto;
  color: #ffd9a0;
  background: #000b;
  font-size: 0.78em;
}
.pools {
  display: flex;
  gap: 1px;
}
.pool {
  position: relative;
  flex: 1;
  color: #fff;
  background: #0b0908;
  font-size: 0.82em;
}
.fill {
  position: absolute;
  inset: 0 auto 0 0;
  filter: brightness(0.7);
  transition: width 0.25s;
}
.figures {
  position: relative;
  text-shadow: 0 1px 2px #000;
}
@keyframes glare {
  0% {
    opacity: 0.6;
  }
}
</style>
