<script setup lang="ts">
import TabStrip from '../../shell/TabStrip.vue';
import { labViews, useLab } from '../../stores/lab.ts';
import ArsenalPanel from './ArsenalPanel.vue';
import BattlePanel from './BattlePanel.vue';
import CampaignPanel from './CampaignPanel.vue';
import HeatPanel from './HeatPanel.vue';
import RewardsPanel from './RewardsPanel.vue';
import SolverPanel from './SolverPanel.vue';

const lab = useLab();
const choices = Object.entries(labViews).map(([value, label]) => ({ value: value as keyof typeof labViews, label }));
const panels = {
  battle: BattlePanel,
  heat: HeatPanel,
  rewards: RewardsPanel,
  arsenal: ArsenalPanel,
  solve: SolverPanel,
  campaign: CampaignPanel,
};
</script>

<template>
  <div class="lab">
    <TabStrip v-model="lab.view" :choices label="Studies" class="studies" data-pane />
    <component :is="panels[lab.view]" />
  </div>
</template>

<style scoped>
.lab {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.studies {
  padding-left: 6px;
  border-bottom: 1px solid var(--line);
}
</style>
