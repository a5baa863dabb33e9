<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { useAdventure } from './adventure.ts';

const { words, log, newFrom } = useAdventure();
const scroller = useTemplateRef('scroller');

watch(log, () => scroller.value?.scrollTo(0, 0), { flush: 'post' });
</script>

<template>
  <!-- The reversed column counts its scrolling from the newest line. -->
  <div ref="scroller" class="scroller scrolls">
    <div role="log" :aria-label="words.say('screen.log')">
      <p v-for="line in log" :key="line.key" :class="[line.tone, { old: line.key < newFrom }]">{{ line.text }}</p>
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
  opacity: 0.66;
}
.tale .story {
  margin-block: 0.4em;
}
.tale .heading {
  margin-top: 0.5em;
  color: var(--gold);
  font: 400 1em var(--headings);
  letter-spacing: normal;
  text-transform: none;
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
