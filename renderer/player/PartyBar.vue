<script setup lang="ts">
import { computed } from 'vue';
import type { Sheet } from '#shared/text/sheets.ts';
import { pictureUrl } from '../view/media-url.ts';
import { useAdventure } from './adventure.ts';
import type { Moment } from './adventure.ts';
import { useKeys } from './keys.ts';

const props = defineProps<{ moment: Moment; paused: boolean }>();
const adventure = useAdventure();
const { words, library } = adventure;

const acting = computed(() => {
  const { prompt } = props.moment;
  return prompt.type === 'menu' && 'who' in prompt.topic ? prompt.topic.who.uid : 0;
});

/** Opens the member's sheet, or answers a question about who. */
function pick({ uid }: Sheet): void {
  if (props.moment.prompt.type === 'explore') adventure.send({ type: 'choose', option: 'view' });
  adventure.send({ type: 'choose', option: `member:${uid}` });
}

useKeys(({ key }) => {
  const member = /^[1-9]$/.test(key) && !props.paused ? props.moment.party[Number(key) - 1] : undefined;
  if (member) pick(member);
  return member !== undefined;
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
      :class="{ dead: !member.alive, acting: member.uid === acting }"
      @mousedown.prevent
      @click="pick(member)"
    >
      <img
        v-if="pictureUrl(library, member.picture)"
        :src="pictureUrl(library, member.picture)"
        alt=""
        draggable="false"
      />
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
  gap: 0.5em;
}
.member {
  position: relative;
  display: flex;
  flex: 0 1 11em;
  flex-direction: column;
  justify-content: end;
  min-width: 0;
  overflow: hidden;
}
.tale .acting {
  border-color: var(--gold);
  box-shadow: 0 0 0.7em #e9bd5c99;
}
img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: calc(100% - 1.1em);
  object-fit: cover;
  object-position: 50% 25%;
}
.dead img {
  filter: grayscale(1) brightness(0.45);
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
  padding-top: 0.4em;
  color: var(--ink);
  background: linear-gradient(transparent, #000d 70%);
}
.statuses {
  color: #ffd9a0;
  background: #000a;
  font-size: 0.78em;
}
.pools {
  display: flex;
  gap: 1px;
}
.pool {
  position: relative;
  flex: 1;
  background: #0b0908;
  font-size: 0.82em;
}
.fill {
  position: absolute;
  inset: 0 auto 0 0;
  filter: brightness(0.75);
  transition: width 0.25s;
}
.figures {
  position: relative;
  text-shadow: 0 1px 2px #000;
}
</style>
