import { clamp } from '../clamp.ts';
import { rankNumber } from '../content/common-fields.ts';
import type { RecordOf } from '../content/records.ts';
import { statKey } from '../content/stat-keys.ts';
import type { Compiled } from '../state/compiled.ts';
import type { Identity } from '../state/shapes.ts';
import { blankCreature, copyCreature, meleeRange } from '../state/state.ts';
import type { Creature, Group } from '../state/state.ts';
import { addItem, equip, equipHindrance } from './equipment.ts';
import { applyGains, callingOf, growTo, withValue } from './growth.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { capacity, refresh, setPlain, setStat } from './stats.ts';
import { newAttachment } from './statuses.ts';
import { giveKit, learnCalling } from './upbringing.ts';

export const largestGroup = 99;

export function largestGroupHere({ game, state }: Run): number {
  return game.get('map', state.world.map)?.largestGroup || largestGroup;
}

export function hasRoomForCall({ game, state }: Run, { members }: Group): boolean {
  return members.length < (game.get('map', state.world.map)?.largestGroup || game.rules.callsUpTo);
}

const most = {
  level: 99_999,
  life: 999_999_999,
  experience: 999_999_999_999,
  casts: 99,
  attacks: 99,
  armourClass: 999,
};
const bestArmourClass = -99;

type Source = Pick<RecordOf<'hero'>, 'id' | 'name' | 'attributes'>;

function begin(run: Run, kind: Identity['kind'], { id, name, attributes }: Source, group: number): Creature {
  const { layout } = run.game;
  const creature = blankCreature(
    { uid: ++run.state.lastUid, kind, id, name },
    group,
    layout.stats.length,
    layout.countKeys.length,
  );
  for (const { id: attribute, slot, usual } of layout.attributes) creature.own[slot] = attributes[attribute] || usual;
  creature.own[layout.level] = 1;
  return creature;
}

function setSkills({ game: { layout } }: Run, creature: Creature, skills: RecordOf<'hero'>['skills']): void {
  for (const skill in skills) {
    const [valueSlot, rankSlot] = [layout.stat(statKey.skill(skill)), layout.stat(statKey.skillRank(skill))];
    if (valueSlot < 0) continue;
    creature.own[valueSlot] = skills[skill]!.value;
    creature.own[rankSlot] = rankNumber(skills[skill]!.rank);
  }
}

function fillPools(run: Run, creature: Creature): void {
  for (const pool of run.game.layout.pools) creature.counts[pool.count] = capacity(creature, pool.maximum);
  if (run.game.statsFollowCounts) refresh(run, creature);
}

function finish(run: Run, creature: Creature): Creature {
  refresh(run, creature);
  fillPools(run, creature);
  return creature;
}

/** A creature with nothing but a level, for formulas that must be read before there is anyone to read. */
export function standIn(run: Run): Creature {
  const { layout } = run.game;
  const creature = blankCreature(
    { uid: 0, kind: 'hero', id: 'nobody', name: '' },
    0,
    layout.stats.length,
    layout.countKeys.length,
  );
  creature.own[layout.level] = 1;
  return finish(run, creature);
}

function takeUp(run: Run, creature: Creature, race: string | null, calling: string | null): void {
  if (race !== null) creature.attachments.push(newAttachment('race', race));
  if (calling !== null) creature.attachments.push(newAttachment('class', calling));
  refresh(run, creature);
  applyGains(run, creature, callingOf(run, creature)?.start ?? []);
  learnCalling(run, creature);
}

/** A ready-made hero, in no group yet. What its record leaves at 0 is rolled as if it had earned its levels. */
export function makeHero(run: Run, hero: RecordOf<'hero'>): Creature {
  const { layout } = run.game;
  const creature = begin(run, 'hero', hero, 0);
  creature.gold = hero.gold;
  creature.past = { ...creature.past, alignment: hero.alignment };
  takeUp(run, creature, hero.race, hero.class);
  growTo(run, creature, Math.min(hero.level, 999), false);
  setSkills(run, creature, hero.skills);
  refresh(run, creature);
  for (const [pool, maximum] of Object.entries(hero.pools)) {
    if (maximum > 0) setPlain(creature, layout.stat(statKey.poolMaximum(pool)), maximum);
  }
  for (const { item, tier, equipped } of hero.items) {
    if (item === null || !run.game.get('item', item)) continue;
    const carried = addItem(run, creature, item, tier);
    if (equipped && !equipHindrance(run, creature, carried)) equip(run, creature, carried);
  }
  if (hero.getsKit) giveKit(run, creature);
  return finish(run, creature);
}

/** A character of the player's making, with no name and in no group yet. */
export function rollHero(run: Run, race: string | null, calling: string | null): Creature {
  const { layout, rules } = run.game;
  const attributes = run.game.get('race', race)?.attributes ?? {};
  const creature = begin(run, 'hero', { id: 'of_the_guild', name: '', attributes }, 0);
  creature.who.named = true;
  refresh(run, creature);
  for (const { slot } of layout.attributes)
    creature.own[slot] = withValue(run, creature, rules.attributeRoll, creature.own[slot]!);
  takeUp(run, creature, race, calling);
  creature.gold = Math.max(0, new Context(run, creature).whole(rules.startingGold));
  giveKit(run, creature);
  return finish(run, creature);
}

export function enlist(creature: Creature, group: Group): Creature {
  creature.group = group.uid;
  group.members.push(creature);
  return creature;
}

export function addHero(run: Run, hero: RecordOf<'hero'>, group: Group): Creature {
  return enlist(makeHero(run, hero), group);
}

export function rollAttacks(run: Run, creature: Creature, { attacks }: Compiled<RecordOf<'monster'>>): void {
  setStat(run, creature, run.game.slots.attacks, clamp(new Context(run, creature).whole(attacks), 0, most.attacks));
}

function learnSpells(context: Context, monster: Compiled<RecordOf<'monster'>>): void {
  const casts = clamp(context.whole(monster.mp), 0, most.casts);
  context.char.castsLeft = Object.fromEntries(
    context.run.game.arsenal(monster.id)!.spells.map(({ store }) => [store, casts]),
  );
}

/** With its level, attributes and class, which the rest of its formulas read. */
function sketchMonster(run: Run, monster: Compiled<RecordOf<'monster'>>, isIllusion: boolean): Creature {
  const { layout, life, rules } = run.game;
  const creature = begin(run, 'monster', monster, 0);
  const context = new Context(run, creature);
  setSkills(run, creature, monster.skills);
  for (const { school, level } of monster.schools) {
    const slot = layout.statOf(statKey.skill, school);
    if (slot >= 0) creature.own[slot] ||= level;
  }
  creature.own[layout.level] = clamp(context.whole(monster.level), 0, most.level);
  if (life) creature.own[life.gain] = monster.recovery;
  creature.illusion = isIllusion;
  const calling = isIllusion ? rules.illusionClass : rules.monsterClass;
  if (calling !== null) creature.attachments.push(newAttachment('class', calling));
  const own = newAttachment('monster', monster.id);
  const { modifiers, restraints } = run.game.bearing(own);
  if (modifiers.length > 0 || restraints !== 0) creature.attachments.push(own);
  refresh(run, creature);
  return creature;
}

/** Those that nothing random or changeable went into, and so can be copied. */
const sketches = new WeakMap<Compiled<RecordOf<'monster'>>, Creature>();

function startMonster(run: Run, monster: Compiled<RecordOf<'monster'>>, isIllusion: boolean): Creature {
  const known = sketches.get(monster);
  if (known?.illusion === isIllusion) {
    const copy = copyCreature(known);
    copy.who = { uid: ++run.state.lastUid, kind: 'monster', id: monster.id, name: monster.name };
    return copy;
  }
  const creature = sketchMonster(run, monster, isIllusion);
  const isSteady =
    monster.level.constant !== undefined &&
    !run.game.statsFollowWorld &&
    creature.attachments.every(({ rolls }) => rolls.length === 0);
  if (isSteady) sketches.set(monster, copyCreature(creature));
  return creature;
}

export function addMonster(
  run: Run,
  monster: Compiled<RecordOf<'monster'>>,
  group: Group,
  isIllusion = monster.illusion,
): Creature {
  const { life, slots, rules } = run.game;
  const creature = startMonster(run, monster, isIllusion);
  const context = new Context(run, creature);
  if (life) setStat(run, creature, life.maximum, clamp(context.whole(monster.hp), 1, most.life));
  fillPools(run, creature);
  setStat(run, creature, slots.armourClass, clamp(context.whole(monster.ac), bestArmourClass, most.armourClass));
  rollAttacks(run, creature, monster);
  setStat(run, creature, slots.magicResistance, monster.resistance);
  if (monster.trait !== null) setStat(run, creature, slots.speed, monster.speed / meleeRange);
  if (monster.schools.length > 0) learnSpells(context, monster);
  if (group.side === 'foes') {
    creature.experience = clamp(
      context.whole(monster.experience.blank ? rules.experience : monster.experience),
      0,
      most.experience,
    );
    creature.gold = Math.max(0, context.whole(monster.gold));
  }
  return enlist(creature, group);
}

export function addFoeGroup(run: Run, distance: number, mixed = false): Group {
  const group: Group = { uid: ++run.state.lastUid, side: 'foes', distance, mixed, members: [] };
  run.state.groups.push(group);
  return group;
}
