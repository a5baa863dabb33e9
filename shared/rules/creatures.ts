import { rankNumber } from '../content/common-fields.ts';
import type { RecordOf } from '../content/records.ts';
import { statKey } from '../content/stat-keys.ts';
import type { Compiled } from '../state/compiled.ts';
import type { Identity } from '../state/shapes.ts';
import { blankCreature } from '../state/state.ts';
import type { Creature, Group } from '../state/state.ts';
import { addItem, equip, equipHindrance } from './equipment.ts';
import { clamp, Context } from './run.ts';
import type { Run } from './run.ts';
import { capacity, refresh, setPlain } from './stats.ts';
import { newAttachment } from './statuses.ts';

export const largestGroup = 99;

type Source = Pick<RecordOf<'hero'>, 'id' | 'name' | 'attributes' | 'skills'>;

function begin(run: Run, kind: Identity['kind'], { id, name, attributes, skills }: Source, group: Group): Creature {
  const { layout } = run.game;
  const creature = blankCreature(
    { uid: ++run.state.lastUid, kind, id, name },
    group.uid,
    layout.stats.length,
    layout.countKeys.length,
  );
  const set = (key: string, value: number): void => setPlain(creature, layout.stat(key), value);
  for (const { id: attribute, slot, usual } of layout.attributes) creature.own[slot] = attributes[attribute] || usual;
  for (const [skill, { value, rank }] of Object.entries(skills)) {
    set(statKey.skill(skill), value);
    set(statKey.skillRank(skill), rankNumber(rank));
  }
  return creature;
}

function finish(run: Run, creature: Creature): Creature {
  refresh(run, creature);
  for (const pool of run.game.layout.pools) creature.counts[pool.count] = capacity(creature, pool.maximum);
  if (run.game.statsFollowCounts) refresh(run, creature);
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

export function addHero(run: Run, hero: RecordOf<'hero'>, group: Group): Creature {
  const { layout } = run.game;
  const creature = begin(run, 'hero', hero, group);
  creature.own[layout.level] = hero.level;
  creature.gold = hero.gold;
  if (hero.race !== null) creature.attachments.push(newAttachment('race', hero.race));
  if (hero.class !== null) creature.attachments.push(newAttachment('class', hero.class));
  refresh(run, creature);
  for (const [pool, maximum] of Object.entries(hero.pools)) {
    if (maximum > 0) setPlain(creature, layout.stat(statKey.poolMaximum(pool)), maximum);
  }
  for (const { item, tier, equipped } of hero.items) {
    if (item === null || !run.game.get('item', item)) continue;
    const carried = addItem(run, creature, item, tier);
    if (equipped && !equipHindrance(run, creature, carried)) equip(run, creature, carried);
  }
  group.members.push(creature);
  return finish(run, creature);
}

export function addMonster(run: Run, monster: Compiled<RecordOf<'monster'>>, group: Group): Creature {
  const { layout, life, slots, rules } = run.game;
  const creature = begin(run, 'monster', monster, group);
  const context = new Context(run, creature);
  creature.own[layout.level] = Math.max(0, context.whole(monster.level));
  if (monster.modifiers.length > 0) creature.attachments.push(newAttachment('monster', monster.id));
  refresh(run, creature);
  if (life) setPlain(creature, life.maximum, Math.max(1, context.whole(monster.hp)));
  setPlain(creature, slots.armourClass, context.whole(monster.ac));
  setPlain(creature, slots.attacks, clamp(context.whole(monster.attacks), 0, 99));
  finish(run, creature);
  if (group.side === 'foes') {
    creature.experience = Math.max(0, context.whole(monster.experience.blank ? rules.experience : monster.experience));
    creature.gold = Math.max(0, context.whole(monster.gold));
  }
  group.members.push(creature);
  return creature;
}

export function addFoeGroup(run: Run, distance: number, mixed = false): Group {
  const group: Group = { uid: ++run.state.lastUid, side: 'foes', distance, mixed, members: [] };
  run.state.groups.push(group);
  return group;
}
