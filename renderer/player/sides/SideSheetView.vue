<script setup lang="ts">
import type { RecordOf } from '#shared/content/records.ts';
import type { SideSheet } from '#shared/text/sides/side-sheet.ts';
import PictureView from '../../view/PictureView.vue';
import { useAdventure } from '../adventure.ts';

defineProps<{ sheet: SideSheet }>();
const { library } = useAdventure();
const pictureBy = (id: string | null): RecordOf<'picture'> | undefined => library.get('picture', id ?? '');
</script>

<template>
  <section class="side scrolls" :aria-label="sheet.name">
    <header>
      <div class="look"><PictureView :picture="pictureBy(sheet.look)" /></div>
      <div>
        <h2>{{ sheet.name }}</h2>
        <p v-for="trait in sheet.traits" :key="trait.name">
          <i :style="{ background: trait.colour }" />{{ trait.name }} <small>{{ trait.bonus }}</small>
        </p>
        <p>
          <small>{{ sheet.opposed }}</small>
        </p>
      </div>
    </header>
    <ul>
      <li v-for="part in sheet.parts" :key="part.caption" :class="{ fault: part.isAtFault, empty: !part.picture }">
        <div class="face"><PictureView :picture="pictureBy(part.picture)" still /></div>
        <small
          ><span>{{ part.caption }}</span
          ><b>{{ part.points }}</b></small
        >
        <span class="stones">
          <PictureView
            v-for="(stone, index) in part.stones"
            :key="index"
            :picture="pictureBy(stone.picture)"
            :label="stone.name"
            :title="stone.name"
            still
            >◆</PictureView
          >
        </span>
        <span class="name">{{ part.name }}</span>
      </li>
    </ul>
    <p class="legend">
      <small v-for="(stone, index) in sheet.legend" :key="index">
        <PictureView :picture="pictureBy(stone.picture)" still>◆</PictureView>{{ stone.name }}
      </small>
    </p>
    <footer v-if="sheet.tally" :class="{ over: sheet.tally.share > 1 }">
      <div class="total">
        <span class="display">{{ sheet.tally.text }}</span>
        <span class="bar"><span :style="{ width: `${Math.min(100, 100 * sheet.tally.share)}%` }" /></span>
      </div>
      <p role="status">{{ sheet.tally.faults.join(' ') }}</p>
    </footer>
  </section>
</template>

<style scoped>
.side {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 0.35em;
  padding: 0.7em 1em 0.4em;
  overflow-y: auto;
  background: var(--panel);
}
header {
  display: flex;
  gap: 1em;
}
.look {
  flex: none;
  width: min(9em, 24cqw);
  height: min(7.4em, 20cqw);
  border-radius: 4px;
  background: linear-gradient(#2c4868, #8898a0);
}
:is(.look, .face) > :deep(*) {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
h2 {
  font-size: 1.7em;
  line-height: 1.15;
}
i {
  display: inline-block;
  width: 0.7em;
  height: 0.7em;
  margin-right: 0.4em;
  border-radius: 50%;
}
small {
  color: var(--dim);
  font-size: 0.85em;
}
ul {
  display: grid;
  flex: 1;
  grid-template: repeat(3, minmax(5em, 1fr)) / repeat(4, minmax(0, 1fr));
  gap: 0.35em;
  margin: 0;
  padding: 0;
}
li {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 0.1em 0.35em;
  border: 1px solid var(--rule);
  border-radius: 3px;
  background: #0003;
  isolation: isolate;
}
.empty {
  color: var(--dim);
  border-style: dashed;
  background: none;
}
.fault {
  border-color: var(--bad);
}
.face {
  position: absolute;
  inset: 0.4em 0 1.3em 22%;
  z-index: -1;
}
li small {
  display: flex;
  justify-content: space-between;
}
b {
  color: var(--gold);
  font-weight: inherit;
}
.stones {
  display: flex;
  flex-wrap: wrap;
  width: 2.6em;
  margin-left: -0.2em;
}
.stones > :deep(*) {
  width: 1.3em;
}
.name {
  margin-top: auto;
  font-size: 0.9em;
  line-height: 1.15;
  text-align: center;
  text-shadow: 0 0 3px #000;
}
.legend,
.legend small {
  display: flex;
  align-items: center;
}
.legend {
  flex: none;
  flex-wrap: wrap;
  column-gap: 0.8em;
  min-height: 1.2em;
}
.legend small > :deep(*) {
  width: 1.3em;
  margin-right: 0.2em;
}
.total {
  display: flex;
  align-items: center;
  gap: 0.8em;
}
.bar {
  flex: 1;
  height: 0.5em;
  border: 1px solid var(--frame);
}
.bar span {
  display: block;
  height: 100%;
  background: var(--gold);
}
.over .bar span {
  background: var(--bad);
}
/* The tally stays in sight when large text makes the sheet scroll. */
footer {
  position: sticky;
  bottom: -0.4em;
  background: var(--panel);
}
footer p {
  min-height: 1.3em;
  color: var(--bad);
  font-size: 0.9em;
}
</style>
