import { defineStore } from 'pinia';
import { markRaw, ref, shallowReactive, watch } from 'vue';
import { gearChoices } from '#shared/analysis/balance/figures.ts';
import type { Matchup, PartyChoice } from '#shared/analysis/balance/matchup.ts';
import { facing, placeFields } from '#shared/content/common-fields.ts';
import { boolean, choice, formula, group, initialValues, integer, list, reference } from '#shared/fields/define.ts';
import type { IntegerField, Values } from '#shared/fields/field.ts';
import type { Place } from '#shared/state/shapes.ts';
import { useNavigation } from './navigation.ts';
import { useShell } from './shell.ts';
import { Study } from './study.ts';

const level = (label: string, help: string, min: number, initial: number): IntegerField =>
  integer(label, help, { min, max: 999, initial });

/** What the Lab's forms ask. None of it is kept in the project. */
export const labFields = {
  party: {
    gear: choice('Equipment', 'Each hero is given whatever of this is better than its own.', gearChoices),
    heroes: list('Heroes', 'With none, the game’s own party.', reference('Hero', '', 'hero'), { most: 12 }),
    items: list('Also equipped', 'Given to every hero whom it suits.', reference('Item', '', 'item'), { most: 20 }),
  },
  battle: {
    foes: list(
      'Foes',
      'A group for each line.',
      group('Group', {
        monster: reference('Monster', 'What the group is made of.', 'monster'),
        count: formula('How many', 'The size of the group.', ['world'], { blank: 'As usual' }),
      }),
      { least: 1, most: 8 },
    ),
    level: level('Party level', 'Every hero is grown to it. With 0, each keeps its own.', 0, 0),
    battles: integer('Battles', 'More give a narrower interval.', { min: 1, max: 10_000_000, initial: 2000 }),
    seed: integer('Seed', 'The same seed gives the same battles.', { initial: 1 }),
    highest: level('Chart up to level', 'The last level on the chart.', 2, 10),
    map: reference('Fought on', 'Its level and limits apply.', 'map', { blank: 'The first map' }),
  },
  heat: {
    map: reference('Map', 'Whose encounters are fought.', 'map'),
    highest: level('Up to level', 'The last column.', 1, 10),
  },
  solve: {
    goal: group(
      'Goal',
      { ...placeFields, facing: { ...facing, hidden: true }, map: { ...placeFields.map, blank: 'The ending' } },
      { isPlace: true },
    ),
    phaseDoor: boolean('Count on phase doors', 'A spell may open any wall that its map allows.'),
    side: reference('Side', 'The side to lead, where the player picks one.', 'side', { blank: 'The first' }),
  },
  campaign: {
    games: integer('Games', 'Each has its own seed.', { min: 1, max: 100, initial: 3 }),
    direct: boolean('No side trips', 'The bot keeps to the walkthrough, and leaves other chests and quests alone.'),
  },
};

export const labViews = {
  battle: 'Battle',
  heat: 'Encounters',
  rewards: 'Rewards',
  arsenal: 'Weapons and spells',
  solve: 'Solver',
  campaign: 'Campaign',
};

type Settings = { [Name in keyof typeof labFields]: Values<(typeof labFields)[Name]> };

const firstSettings = (): Settings =>
  Object.fromEntries(Object.entries(labFields).map(([name, fields]) => [name, initialValues(fields)])) as Settings;

/** The Lab's settings and answers, which are kept while other tabs are visited. */
export const useLab = defineStore('lab', () => {
  const shell = useShell();
  const view = ref<keyof typeof labViews>('battle');
  const settings = shallowReactive(firstSettings());
  /** The Maps tab shows what the solver found, and has it look again after each edit. */
  const shadesMaps = ref(false);
  const studies = markRaw({
    battles: new Study('battles'),
    curve: new Study('curve'),
    log: new Study('log'),
    heat: new Study('heat'),
    rewards: new Study('rewards'),
    arsenal: new Study('arsenal'),
    fairness: new Study('fairness'),
    scale: new Study('scale'),
    solve: new Study('solve'),
    campaign: new Study('campaign'),
  });

  watch(
    () => shell.opening,
    () => {
      for (const study of Object.values(studies)) study.clear();
      Object.assign(settings, firstSettings());
      shadesMaps.value = false;
    },
  );

  function partyAt(level: number | null): PartyChoice {
    const { heroes, gear, items } = settings.party;
    return { level, gear, heroes: heroes.filter((id) => id !== null), items: items.filter((id) => id !== null) };
  }

  async function fight(): Promise<void> {
    const { foes, level, battles, seed, highest, map } = settings.battle;
    const groups = foes.flatMap(({ monster, count }) => (monster === null ? [] : [{ monster, count }]));
    const matchup = { party: partyAt(level || null), foes: groups, map, seed };
    studies.curve.clear();
    studies.log.clear();
    if (await studies.battles.run({ matchup, battles })) await studies.curve.run({ matchup, highest });
  }

  /** Opens the Lab on one fight. */
  function showFight(foes: Matchup['foes'], level: number, map: string | null): void {
    settings.battle = { ...settings.battle, foes, level, map };
    settings.battle.highest = Math.max(settings.battle.highest, level + 2);
    view.value = 'battle';
    useNavigation().openTab('Lab');
    void fight();
  }

  function solve(): Promise<boolean> {
    const { goal, phaseDoor, side } = settings.solve;
    return studies.solve.run({
      phaseDoor,
      side: side ?? undefined,
      goal: goal.map === null ? undefined : { map: goal.map, x: goal.x, y: goal.y },
    });
  }

  function showOnMap({ map, x, y }: Place): void {
    useNavigation().reveal({ kind: 'map', id: map, square: { x, y } });
  }

  return { view, settings, shadesMaps, studies, partyAt, fight, showFight, solve, showOnMap };
});
