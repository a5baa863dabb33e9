/* What a new member of a class starts with, and what the class lets the party know. */
import { clamp } from '../clamp.ts';
import type { RecordOf } from '../content/records.ts';
import { byWeight } from '../formula/dice.ts';
import type { Compiled } from '../state/compiled.ts';
import { isAlive, partyOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { equip, equipHindrance, equippedOf, hasRoom, newCarried, stow, typeOf } from './equipment.ts';
import { callingOf, raceOf, trueLevel } from './growth.ts';
import { beginTraining } from './practice.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';

type Calling = Compiled<RecordOf<'class'>>;

function itemsFor(
  run: Run,
  creature: Creature,
  { substitutions }: Calling,
  { oneOf }: Calling['kit'][number],
): string[] {
  const picked = byWeight(run.dice, oneOf)?.item;
  const instead = substitutions.filter(
    ({ race, item }) => race !== null && race === raceOf(creature) && item === picked,
  );
  return (instead.length > 0 ? instead.map(({ gets }) => gets) : [picked]).filter((id) => typeof id === 'string');
}

export function giveKit(run: Run, creature: Creature): void {
  const calling = callingOf(run, creature);
  for (const piece of calling?.kit ?? []) {
    if (!run.dice.chance(piece.chance)) continue;
    for (const id of itemsFor(run, creature, calling!, piece)) {
      const count = run.game.get('item', id) ? clamp(new Context(run, creature).whole(piece.count), 0, 999) : 0;
      for (let given = 0; given < count; given++) {
        const fresh = newCarried(run, id);
        if (!hasRoom(run, creature, fresh)) break;
        const carried = stow(run, creature, fresh);
        if (!equippedOf(run, creature, typeOf(run, carried)) && !equipHindrance(run, creature, carried))
          equip(run, creature, carried);
      }
    }
  }
}

/** On taking up a class: its ranks, its spells and a few items known at random. */
export function learnCalling(run: Run, creature: Creature): void {
  const calling = callingOf(run, creature);
  if (!calling) return;
  beginTraining(run, creature);
  const spells = [calling.specialSpell, ...calling.wards].filter((id) => id !== null);
  const count = new Context(run, creature).whole(calling.randomLore);
  const strange = count > 0 ? run.game.disguisedItems().filter((id) => !creature.past.lore.includes(id)) : [];
  const lore = Array.from(
    { length: clamp(count, 0, strange.length) },
    () => strange.splice(run.dice.roll(1, strange.length) - 1, 1)[0]!,
  );
  const { past } = creature;
  if (spells.length + lore.length > 0)
    creature.past = { ...past, spells: [...new Set([...past.spells, ...spells])], lore: [...past.lore, ...lore] };
  refresh(run, creature);
}

export function isKnownOnSight(run: Run, id: string): boolean {
  const item = run.game.get('item', id);
  const knows = (member: Creature): boolean =>
    isAlive(member) &&
    (member.past.lore.includes(id) || callingOf(run, member)?.knownTypes.includes(item!.type) === true);
  return !item?.unknownName.trim() || partyOf(run.state).some(knows);
}

/** The highest that the member has reached, or nothing. */
export function titleOfRank(run: Run, creature: Creature): string {
  const reached = callingOf(run, creature)?.titles.filter(({ level }) => level <= trueLevel(run, creature)) ?? [];
  return reached.sort((first, second) => second.level - first.level)[0]?.title ?? '';
}

export const godOf = (run: Run, creature: Creature): string =>
  callingOf(run, creature)?.gods[creature.past.alignment].trim() ?? '';
