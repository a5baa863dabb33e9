/* Levels: gaining them, losing them, and changing class. */
import type { RecordOf } from '../content/records.ts';
import { statKey } from '../content/stat-keys.ts';
import type { Compiled, GameFormula } from '../state/compiled.ts';
import { classOf, isAlive } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { equipHindrance, unequip } from './equipment.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { capacitiesOf, fillByGrowth, refresh } from './stats.ts';
import { kill } from './statuses.ts';

type Calling = Compiled<RecordOf<'class'>>;
type Gained = { stat: string; amount: number }[];
type Ledger = 'drained' | 'aged';

export const callingOf = (run: Run, creature: Creature): Calling | undefined =>
  run.game.get('class', classOf(creature));

/** The level that was earned, whatever modifies it. */
export const trueLevel = (run: Run, creature: Creature): number => creature.own[run.game.layout.level]!;

/** Reads a formula in which VALUE stands for `value`. */
export function withValue(run: Run, creature: Creature, formula: GameFormula, value: number, tier = 1): number {
  const context = new Context(run, creature);
  context.damage = value;
  context.tier = tier - 1;
  return context.whole(formula);
}

/** Undefined for one who never advances. */
export function experienceFor(run: Run, creature: Creature, level: number): number | undefined {
  const formula = callingOf(run, creature)?.experience;
  return !formula || formula.blank ? undefined : Math.max(0, withValue(run, creature, formula, level));
}

export function canAdvance(run: Run, creature: Creature): boolean {
  const needed = experienceFor(run, creature, trueLevel(run, creature) + 1);
  return needed !== undefined && creature.experience >= needed;
}

export function schoolSlot(run: Run, creature: Creature): number {
  return run.game.layout.statOf(statKey.skill, callingOf(run, creature)?.school ?? null);
}

/** The highest spell level that the creature's own level allows. */
export function spellLevelAllowed(run: Run, creature: Creature): number {
  const { spellLevels, spellLevelNeeds } = run.game.rules;
  let level = 0;
  while (level < spellLevels && withValue(run, creature, spellLevelNeeds, level + 1) <= trueLevel(run, creature))
    level++;
  return level;
}

/** Changes a stat for good. A pool that grows is filled by as much. */
function raise(run: Run, creature: Creature, slot: number, amount: number): void {
  const before = capacitiesOf(run, creature);
  creature.own[slot]! += amount;
  refresh(run, creature);
  if (isAlive(creature)) fillByGrowth(run, creature, before);
}

export function applyGains(run: Run, creature: Creature, gains: Calling['gains']): Gained {
  return gains.flatMap(({ path, amount: formula }) => {
    const amount = path < 0 ? 0 : new Context(run, creature).whole(formula);
    if (amount === 0) return [];
    raise(run, creature, path, amount);
    return [{ stat: run.game.layout.stats[path]!.key, amount }];
  });
}

type Debt = { slot: number; amount: number };

function owe(run: Run, creature: Creature, ledger: Ledger, debts: Debt[]): void {
  const rest = { ...creature.past[ledger] };
  for (const { slot, amount } of debts) {
    const { key } = run.game.layout.stats[slot]!;
    rest[key] = (rest[key] ?? 0) + amount;
    if (rest[key] <= 0) delete rest[key];
  }
  creature.past = { ...creature.past };
  creature.past[ledger] = rest;
}

function take(run: Run, creature: Creature, ledger: Ledger, slot: number, amount: number): void {
  if (amount <= 0) return;
  raise(run, creature, slot, -amount);
  owe(run, creature, ledger, [{ slot, amount }]);
}

function repay(run: Run, creature: Creature, ledger: Ledger): boolean {
  const debts = Object.entries(creature.past[ledger]);
  for (const [key, amount] of debts)
    if (run.game.layout.stat(key) >= 0) raise(run, creature, run.game.layout.stat(key), amount);
  creature.past = { ...creature.past, [ledger]: {} };
  return debts.length > 0;
}

/** A level that was drained and is earned again brings nothing a second time. */
export function gainLevel(run: Run, creature: Creature, raisesAttribute = true): Gained {
  const { layout, rules } = run.game;
  raise(run, creature, layout.level, 1);
  if (creature.past.drained[statKey.level]) {
    owe(run, creature, 'drained', [{ slot: layout.level, amount: -1 }]);
    return [];
  }
  const gains = applyGains(run, creature, callingOf(run, creature)?.gains ?? []);
  const ageless = (slot: number): number => creature.own[slot]! + (creature.past.aged[layout.stats[slot]!.key] ?? 0);
  const low = raisesAttribute ? layout.attributes.filter(({ slot }) => ageless(slot) < rules.highestAttribute) : [];
  const attribute = low.length > 0 ? low[run.dice.roll(1, low.length) - 1] : undefined;
  if (!attribute) return gains;
  raise(run, creature, attribute.slot, 1);
  return [...gains, { stat: statKey.attribute(attribute.id), amount: 1 }];
}

export function gainSpellLevel(run: Run, creature: Creature): number {
  const slot = schoolSlot(run, creature);
  raise(run, creature, slot, 1);
  owe(run, creature, 'drained', [{ slot, amount: -1 }]);
  return creature.own[slot]!;
}

function matchExperience(run: Run, creature: Creature): void {
  creature.experience = Math.max(creature.experience, experienceFor(run, creature, trueLevel(run, creature)) ?? 0);
}

/** Brings a member up to a level, with the experience and the spell levels that go with it. */
export function growTo(run: Run, creature: Creature, level: number, raisesAttributes = true): void {
  while (trueLevel(run, creature) < level) gainLevel(run, creature, raisesAttributes);
  matchExperience(run, creature);
  const slot = schoolSlot(run, creature);
  if (slot >= 0) raise(run, creature, slot, Math.max(0, spellLevelAllowed(run, creature) - creature.own[slot]!));
}

export function drainLevels(run: Run, creature: Creature, levels: number): void {
  if (levels <= 0) return;
  run.events?.push({ type: 'levelDrained', target: creature.who });
  if (levels >= trueLevel(run, creature)) {
    kill(run, creature);
    const isLost =
      !isAlive(creature) && creature.group === run.state.groups[0].uid && run.game.rules.drainedToNothing === 'lost';
    if (isLost) creature.past = { ...creature.past, isLost };
    return;
  }
  take(run, creature, 'drained', run.game.layout.level, levels);
  const slot = schoolSlot(run, creature);
  if (slot >= 0) take(run, creature, 'drained', slot, creature.own[slot]! - spellLevelAllowed(run, creature));
  // A foe's experience is what slaying it is worth.
  if (creature.group !== run.state.groups[0].uid) return;
  creature.experience = Math.min(creature.experience, experienceFor(run, creature, trueLevel(run, creature)) ?? 0);
}

export function restoreLevels(run: Run, creature: Creature): void {
  if (!repay(run, creature, 'drained')) return;
  if (creature.group === run.state.groups[0].uid) matchExperience(run, creature);
  run.events?.push({ type: 'levelsRestored', target: creature.who });
}

export function age(run: Run, creature: Creature, points: number): void {
  if (creature.who.kind === 'monster') return drainLevels(run, creature, points);
  const losses = run.game.layout.attributes
    .map(({ slot }) => ({ slot, amount: Math.min(points, creature.own[slot]! - 1) }))
    .filter(({ amount }) => amount > 0);
  for (const { slot, amount } of losses) creature.own[slot]! -= amount;
  owe(run, creature, 'aged', losses);
  refresh(run, creature);
  run.events?.push({ type: 'aged', target: creature.who });
}

export function rejuvenate(run: Run, creature: Creature): void {
  if (repay(run, creature, 'aged')) run.events?.push({ type: 'rejuvenated', target: creature.who });
}

/** Level and experience start again. All that was gained stays, and one level's gains are added. */
export function changeClass(run: Run, creature: Creature, id: string): void {
  const attachment = creature.attachments.find(({ kind }) => kind === 'class');
  if (!attachment) return;
  const { [statKey.level]: _levels, ...drained } = creature.past.drained;
  creature.past = { ...creature.past, drained, formerClasses: [...creature.past.formerClasses, attachment.id] };
  Object.assign(attachment, { id, rolls: [] });
  creature.own[run.game.layout.level] = 1;
  creature.experience = 0;
  refresh(run, creature);
  applyGains(run, creature, callingOf(run, creature)?.gains ?? []);
  for (const carried of creature.items) if (equipHindrance(run, creature, carried)) unequip(run, creature, carried);
}

export function raceOf({ attachments }: Creature): string | null {
  return attachments.find(({ kind }) => kind === 'race')?.id ?? null;
}

export function admitsRace({ races }: Calling, race: string | null): boolean {
  return races.every((each) => each === null) || races.includes(race ?? '');
}
