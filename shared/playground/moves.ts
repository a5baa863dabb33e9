/* What a game master can do at the table. Creatures, carried items and fields go by their numbers. */
import { Refusal } from '../content/refusal.ts';
import { formula } from '../fields/define.ts';
import { withNames } from '../formula/rename.ts';
import { useAbility } from '../rules/abilities.ts';
import { addHero, addMonster, largestGroup } from '../rules/creatures.ts';
import { addItem, equip, equipHindrance, removeItem, unequip } from '../rules/equipment.ts';
import { addToField, dropEmptyFields, endField, layField, removeFromField } from '../rules/fields.ts';
import { fillPoolTo } from '../rules/pools.ts';
import { contextFor } from '../rules/repertoire.ts';
import { beginRound, endRound } from '../rules/rounds.ts';
import { Context } from '../rules/run.ts';
import { endSpell } from '../rules/spell-ends.ts';
import { refresh, setPlain } from '../rules/stats.ts';
import { addStatus, removeAttachments } from '../rules/statuses.ts';
import { addTokens } from '../rules/tokens.ts';
import type { Ability } from '../state/compiled.ts';
import type { AbilityKey, Carried, LaidField } from '../state/shapes.ts';
import { everyone, groupOf, isAlive } from '../state/state.ts';
import type { Creature, Side } from '../state/state.ts';
import type { Table } from './table.ts';

export const tableFormula = formula('Formula', 'Any formula.', ['char', 'target', 'ability', 'world']);

export interface Act {
  actor: number;
  target: number;
  ability: AbilityKey;
  /** Counts from 0. */
  tier?: number;
  /** The carried item whose power it is. */
  item?: number;
  /** Waives skill filters and costs. */
  free?: boolean;
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Refusal(`That ${what} is gone.`);
  return value;
}

const carriedBy = (creature: Creature, uid: number): Carried =>
  found(
    creature.items.find((each) => each.uid === uid),
    'item',
  );

const laid = ({ run }: Table, uid: number): LaidField =>
  found(
    run.state.fields.find((each) => each.uid === uid),
    'field',
  );

/** Two of a name are told apart by a number. */
function freshName({ run, words }: Table, name: string): string {
  const taken = new Set(everyone(run.state).map(({ who }) => words.creature(who)));
  let number = 1;
  while (taken.has(number === 1 ? name : `${name} ${number}`)) number++;
  return number === 1 ? name : `${name} ${number}`;
}

/** Returns the newcomer's number. A hero's belongings are claimed as they are now. */
export function seat(table: Table, kind: 'hero' | 'monster', id: string, side: Side): number {
  const { run } = table;
  const group = run.state.groups[side === 'party' ? 0 : 1]!;
  if (group.members.length >= largestGroup) throw new Refusal(`A side can have at most ${largestGroup} members.`);
  const { name } = found(table.project.summary(kind, id), kind);
  const ownName = freshName(table, name);
  let creature: Creature;
  if (kind === 'monster') creature = addMonster(run, run.game.get('monster', id)!, group);
  else {
    const hero = table.project.get('hero', id)!;
    const items = hero.items.flatMap(({ item, ...rest }) =>
      item !== null && table.project.summary('item', item) ? [{ ...rest, item: table.copyItem(item) }] : [],
    );
    creature = addHero(run, { ...hero, items }, group);
  }
  if (ownName !== name) Object.assign(creature.who, { name: ownName, named: true });
  table.note(`${ownName} joins the table.`);
  return creature.who.uid;
}

export function dismiss(table: Table, uid: number): void {
  const creature = table.creature(uid);
  const group = groupOf(table.run.state, creature);
  group.members = group.members.filter((member) => member !== creature);
  table.note(`${table.words.creature(creature.who)} leaves the table.`);
  dropEmptyFields(table.run);
}

/** It goes into the pack, and does nothing until it is equipped. Returns the carried item's number. */
export function claim(table: Table, uid: number, item: string, tier = 1): number {
  const creature = table.creature(uid);
  const carried = addItem(table.run, creature, table.copyItem(item), tier);
  table.run.events?.push({ type: 'itemGained', who: creature.who, item: carried.id });
  return carried.uid;
}

export function setEquipped(table: Table, uid: number, item: number, equipped: boolean): void {
  const { run, words } = table;
  const creature = table.creature(uid);
  const carried = carriedBy(creature, item);
  const hindrance = equipped && equipHindrance(run, creature, carried);
  if (hindrance) {
    const reason = words.say(`hindrance.${hindrance}`);
    throw new Refusal(`${words.creature(creature.who)} cannot equip ${words.name('item', carried.id)}: ${reason}.`);
  }
  (equipped ? equip : unequip)(run, creature, carried);
  run.events?.push({ type: equipped ? 'equipped' : 'unequipped', who: creature.who, item: carried.id });
}

export function discard(table: Table, uid: number, item: number): void {
  const creature = table.creature(uid);
  const carried = carriedBy(creature, item);
  removeItem(table.run, creature, carried);
  table.run.events?.push({ type: 'itemLost', who: creature.who, item: carried.id });
}

/** Takes the project's present values, and keeps the item's place among the creature's modifiers. */
export function renewClaim(table: Table, uid: number, item: number): void {
  const creature = table.creature(uid);
  const carried = carriedBy(creature, item);
  carried.id = table.copyItem(table.sourceOf(carried.id));
  for (const attachment of creature.attachments) {
    if (attachment.source === carried.uid) Object.assign(attachment, { id: carried.id, rolls: [] });
  }
  refresh(table.run, creature);
  table.note(`${table.words.name('item', carried.id)} is refreshed from the library.`);
}

/** `rounds` of 0 lasts until it is removed. */
export function attach(table: Table, uid: number, status: string, rounds = 0): void {
  addStatus(table.run, table.creature(uid), status, { rounds });
}

/** Attaches a state of one modifier, made up on the spot. */
export function modify(table: Table, uid: number, path: string, change: string, rounds = 0): void {
  const names = table.run.game.vocabulary.names(['char']);
  const name = `${withNames(names, path)} ${withNames(names, change)}`;
  attach(table, uid, table.inventStatus(name, [{ path, change }]), rounds);
}

/** `place` counts all the creature's attachments, from 0. */
export function detach(table: Table, uid: number, place: number): void {
  const creature = table.creature(uid);
  const attachment = creature.attachments[place];
  removeAttachments(table.run, creature, (each) => each === attachment);
}

export function setBase(table: Table, uid: number, slot: number, value: number): void {
  const creature = table.creature(uid);
  setPlain(creature, slot, value);
  refresh(table.run, creature);
}

export function setPool(table: Table, uid: number, id: string, value: number): void {
  fillPoolTo(table.run, table.creature(uid), found(table.run.game.layout.pool(id), 'pool'), value);
}

export function giveTokens(table: Table, uid: number, token: string, amount: number): void {
  const context = new Context(table.run, table.creature(uid));
  context.dealer = null;
  addTokens(context, context.char, token, amount);
}

/** With an `owner` of 0 it belongs to nobody, and needs no upkeep. */
export function lay(table: Table, field: string, targets: readonly number[], owner = 0, rounds = 0): void {
  const creatures = targets.map((uid) => table.creature(uid));
  layField(table.run, field, creatures, { owner, rounds });
}

export function setInField(table: Table, field: number, uid: number, isTarget: boolean): void {
  (isTarget ? addToField : removeFromField)(table.run, laid(table, field), table.creature(uid));
}

export function setFieldOwner(table: Table, field: number, owner: number): void {
  const changed = laid(table, field);
  changed.owner = owner;
  for (const { attachments } of everyone(table.run.state)) {
    for (const attachment of attachments) if (attachment.source === field) attachment.owner = owner;
  }
}

export function lift(table: Table, field: number): void {
  endField(table.run, laid(table, field));
}

/** Ends a running spell or song, as its time would. */
export function endRunning({ run }: Table, uid: number): void {
  endSpell(
    run,
    found(
      run.state.spells.find((each) => each.uid === uid),
      'spell',
    ),
  );
}

export function nextRound({ run }: Table, turn: 'players' | 'master'): void {
  const { state } = run;
  if (state.round > 0) endRound(run);
  state.turn = turn;
  run.events?.push({ type: 'roundBegan', round: ++state.round, turn });
  beginRound(run);
}

/** Returns what was rolled. */
export function rollFormula(table: Table, actor: number, target: number, text: string): number {
  const { run } = table;
  const context = new Context(run, table.creature(actor), table.creature(target));
  const shown = withNames(run.game.vocabulary.namesFor(tableFormula), text);
  const value = context.value(run.game.compiler.formula(tableFormula, text, `The formula ${shown}`));
  run.events?.push({ type: 'result', actor: context.char.who, formula: shown, value });
  return value;
}

/** There are no distances at the table: an ability reaches its target, or that target's whole side. */
function reached(table: Table, { target: aim }: Ability, actor: Creature, target: Creature): Creature[] {
  if (aim === 'self' || aim === 'none') return [actor];
  const { members } = groupOf(table.run.state, target);
  if (aim === 'ally' || aim === 'allies') return aim === 'ally' ? [target] : [...members];
  return (aim === 'foe' ? [target] : members).filter(isAlive);
}

export function act(table: Table, { ability: key, tier = 0, free = false, ...numbers }: Act): void {
  const { run, words } = table;
  const [actor, target] = [table.creature(numbers.actor), table.creature(numbers.target)];
  const ability = found(run.game.ability(key), key.kind);
  const use = { ability, tier, innate: free, item: numbers.item ? carriedBy(actor, numbers.item) : undefined };
  if (ability.type === 'roll') {
    const context = contextFor(run, actor, use);
    context.target = target;
    const value = context.value(ability.roll);
    run.events?.push({ type: 'result', actor: actor.who, formula: words.name('action', key.id), value });
  } else if (reached(table, ability, actor, target).length === 0) {
    throw new Refusal(`${words.creature(target.who)} is dead.`);
  } else {
    useAbility(run, actor, use, () => reached(table, ability, actor, target));
  }
}
