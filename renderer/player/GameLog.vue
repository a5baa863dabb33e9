<script setup lang="ts">
import { useAdventure } from './adventure.ts';
import type { Moment } from './adventure.ts';

defineProps<{ moment: Moment }>();
const { words } = useAdventure();
</script>

<template>
  <!-- The reversed column keeps the newest line in sight, without a script. -->
  <div class="scroller">
    <div role="log" :aria-label="words.say('screen.log')">
      <p v-for="line in moment.log" :key="line.key" :class="[line.tone, { old: line.key < moment.newFrom }]">
        {{ line.text }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  display: flex;
  flex-direction: column-reverse;
  overflow-y: auto;
}
.scroller > div {
  margin-bottom: auto;
}
.tale p {
  margin-bottom: 0.2em;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.old {
  opacity: 0.62;
}
.tale .story {
  margin-block: 0.4em;
  color: #fff3d6;
}
.tale .heading {
  margin-top: 0.5em;
  color: var(--gold);
  font-family: 'Germania One', Alegreya, serif;
}
.good {
  color: var(--good);
}
.bad {
  color: var(--bad);
}
.aside {
  color: var(--dim);
}
.fault {
  padding-left: 0.5em;
  border-left: 3px solid #e0508c;
  color: #ffb3d1;
}
</style>
