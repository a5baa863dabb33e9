<script setup lang="ts">
import { mdiDice5Outline } from '@mdi/js';
import { computed, ref } from 'vue';
import { VBtn } from 'vuetify/components/VBtn';
import { allOf } from '#shared/content/library.ts';
import { useOption } from '#shared/engine/menus.ts';
import { act, rollFormula, tableFormula } from '#shared/playground/moves.ts';
import { actionsOf, hindranceTo, itemUsesOf, spellsOf } from '#shared/rules/repertoire.ts';
import type { Use } from '#shared/rules/repertoire.ts';
import { creatureByUid, everyone, isAlive } from '#shared/state/state.ts';
import type { Creature } from '#shared/state/state.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import FormulaInput from '../../forms/formula/FormulaInput.vue';
import ReferencePicker from '../../forms/ReferencePicker.vue';
import { useProject } from '../../stores/shell.ts';
import { useTable } from './use-table.ts';

const props = defineProps<{ creature: Creature }>();
const project = useProject();
const { table, move } = useTable();

const picked = ref<Record<number, number>>({});
const target = computed({
  get() {
    const { creature } = props;
    const { state } = table.value.run;
    const opponent = everyone(state).find((each) => each.group !== creature.group && isAlive(each));
    return (creatureByUid(state, picked.value[creature.who.uid] ?? 0) ?? opponent ?? creature).who.uid;
  },
  set: (uid) => (picked.value[props.creature.who.uid] = uid),
});

const offers = computed(() => {
  const { creature } = props;
  const { run, words, project: library } = table.value;
  const rolls = allOf(library, 'action').flatMap(({ id, type }): Use[] =>
    type === 'roll' ? [{ ability: run.game.action(id)!, tier: 0 }] : [],
  );
  return [...actionsOf(run, creature), ...spellsOf(run, creature), ...itemUsesOf(run, creature), ...rolls].map(
    (use) => {
      const hindrance = use.ability.type === 'roll' ? undefined : hindranceTo(run, creature, use);
      return { use, ...wordedOption(words, useOption(run, creature, use, hindrance)) };
    },
  );
});

function perform({ ability, tier, item, innate }: Use): void {
  const order = { actor: props.creature.who.uid, target: target.value, tier, item: item?.uid, free: innate };
  move(table.value.words.ability(ability.key), (at) => act(at, { ...order, ability: ability.key }));
}

const freeTier = ref(0);
function performFree(kind: 'action' | 'spell', id: string | null): void {
  const ability = id === null ? undefined : table.value.run.game.ability({ kind, id });
  if (ability) perform({ ability, tier: Math.min(freeTier.value, ability.tiers.length - 1), innate: true });
}

const formula = ref('1d20');
const mistake = computed(() => project.checker.formulas.mistakeIn(tableFormula, formula.value));
function roll(): void {
  if (!mistake.value) move('a roll', (at) => rollFormula(at, props.creature.who.uid, target.value, formula.value));
}
</script>

<template>
  <section class="card panel" aria-label="Actions">
    <div class="line">
      <h2 class="heading grow">Actions</h2>
      <label class="line dim">
        Target
        <select v-model="target" class="control target">
          <option v-for="{ who } in everyone(table.run.state)" :key="who.uid" :value="who.uid">
            {{ table.words.creature(who) }}
          </option>
        </select>
      </label>
    </div>
    <div class="offers">
      <button
        v-for="{ id, text, note, description, enabled, use } in offers"
        :key="id"
        type="button"
        :disabled="!enabled"
        :aria-label="text"
        :title="description"
        @click="perform(use)"
      >
        {{ text }} <small v-if="note" class="dim">{{ note }}</small>
      </button>
    </div>
    <div class="line">
      <span class="dim">Free of cost and skill:</span>
      <ReferencePicker
        v-for="kind in ['action', 'spell'] as const"
        :key="kind"
        :kind
        :model-value="null"
        :aria-label="`Any ${kind}`"
        :prompt="`Any ${kind}…`"
        class="grow"
        @update:model-value="performFree(kind, $event)"
      />
      <select v-model="freeTier" class="control tier" aria-label="At tier">
        <option v-for="tier in [0, 1, 2, 3] as const" :key="tier" :value="tier">
          at {{ table.words.say(`option.tier.${tier}`) }}
        </option>
      </select>
    </div>
    <div class="line roll">
      <FormulaInput v-model="formula" :field="tableFormula" class="grow" bare @enter="roll" />
      <VBtn size="small" :prepend-icon="mdiDice5Outline" :disabled="!!mistake" @click="roll">Roll</VBtn>
    </div>
    <p v-if="mistake" class="error">{{ mistake.message }}</p>
  </section>
</template>

<style scoped>
.target {
  width: 170px;
}
.tier {
  width: 130px;
}
.offers {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}
.offers button {
  padding: 4px 9px;
  border: 1px solid var(--edge);
  border-radius: 5px;
}
.offers button:hover:enabled {
  border-color: var(--accent);
  background: var(--tint);
}
.offers button:disabled {
  opacity: 0.5;
  cursor: default;
}
</style>
