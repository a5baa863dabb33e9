import type { RecordOf } from '../content/records.ts';
import type { Hindrance, ItemName } from '../state/prompt.ts';
import type { Carried } from '../state/shapes.ts';
import { classOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { interrupt, performanceOf } from './interruptions.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';
import { newAttachment, removeAttachments } from './statuses.ts';

type ItemType = RecordOf<'item'>['type'];

export const typeOf = (run: Run, { id }: Pick<Carried, 'id'>): ItemType => run.game.itemType(id);

export const nameOf = ({ id, unknown }: Carried): ItemName => ({ item: id, unknown });

export function newCarried(run: Run, id: string, tier = 1, unknown = false): Carried {
  return { uid: ++run.state.lastUid, id, tier, equipped: false, used: 0, count: 1, unknown };
}

/** Only the first of a stack can be part-used, so one that is part-used joins no stack. */
function stackFor(
  run: Run,
  creature: Creature,
  { id, tier, unknown, used, count }: Omit<Carried, 'uid' | 'equipped'>,
): Carried | undefined {
  const most = run.game.get('item', id)?.stack ?? 1;
  return creature.items.find(
    (each) =>
      each.id === id && each.tier === tier && each.unknown === unknown && used === 0 && each.count + count <= most,
  );
}

export function hasRoom(run: Run, creature: Creature, item: Omit<Carried, 'uid' | 'equipped'>): boolean {
  return (
    creature.items.length < run.game.rules.packSize ||
    typeOf(run, item) === 'key' ||
    stackFor(run, creature, item) !== undefined
  );
}

/** Puts it on a stack, in a free slot, or with the party's key items. Returns what now holds it. */
export function stow(run: Run, creature: Creature, carried: Carried): Carried {
  const stack = stackFor(run, creature, carried);
  if (stack) stack.count += carried.count;
  else (typeOf(run, carried) === 'key' ? run.state.keys : creature.items).push(carried);
  return stack ?? carried;
}

export function addItem(run: Run, creature: Creature, id: string, tier = 1): Carried {
  return stow(run, creature, newCarried(run, id, tier));
}

/** The whole stack. */
export function removeItem(run: Run, creature: Creature, carried: Carried): void {
  if (performanceOf(run.state, creature)?.instrument === carried.uid) interrupt(run, creature, 'instrument');
  unequip(run, creature, carried);
  creature.items = creature.items.filter((each) => each !== carried);
  run.state.keys = run.state.keys.filter((each) => each !== carried);
}

export function removeOne(run: Run, creature: Creature, carried: Carried): void {
  carried.used = 0;
  if (carried.count > 1) carried.count--;
  else removeItem(run, creature, carried);
}

export function isEquipment(run: Run, id: string): boolean {
  const type = typeOf(run, { id });
  return type !== 'miscellaneous' && type !== 'key';
}

export const isMissile = (type: ItemType): boolean => type === 'arrow' || type === 'thrown';

export function equippedOf(run: Run, creature: Creature, type: ItemType): Carried | undefined {
  return creature.items.find((each) => each.equipped && typeOf(run, each) === type);
}

export function suitsClass(run: Run, creature: Creature, id: string): boolean {
  const classes = run.game.get('item', id)?.classes ?? [];
  return classes.every((each) => each === null) || classes.includes(classOf(creature) ?? '');
}

export function equipHindrance(run: Run, creature: Creature, { id }: Carried): Hindrance | undefined {
  if (!isEquipment(run, id)) return 'nothing';
  return suitsClass(run, creature, id) ? undefined : 'class';
}

/** Takes the place of any equipped item of the same type. */
export function equip(run: Run, creature: Creature, carried: Carried): void {
  for (const other of creature.items) if (typeOf(run, other) === typeOf(run, carried)) unequip(run, creature, other);
  carried.equipped = true;
  creature.attachments.push(newAttachment('item', carried.id, { tier: carried.tier, source: carried.uid }));
  refresh(run, creature);
}

export function unequip(run: Run, creature: Creature, carried: Carried): void {
  if (!carried.equipped) return;
  carried.equipped = false;
  removeAttachments(run, creature, ({ source }) => source === carried.uid);
}

/** Null for an item that can be used without limit. */
export function chargesLeft(run: Run, { id, used }: Carried): number | null {
  const charges = run.game.get('item', id)?.charges ?? 0;
  return charges > 0 ? Math.max(0, charges - used) : null;
}

export function spendCharges(run: Run, creature: Creature, carried: Carried, charges = 1): void {
  carried.used += Math.min(charges, chargesLeft(run, carried) ?? 0);
  if (run.game.get('item', carried.id)?.consumed && !chargesLeft(run, carried)) removeOne(run, creature, carried);
}

/** An item with no charges comes to no harm. */
export function drainCharges(run: Run, creature: Creature, charges: number): void {
  const carried = creature.items.length > 0 ? creature.items[run.dice.roll(1, creature.items.length) - 1] : undefined;
  if (!carried || !chargesLeft(run, carried) || charges <= 0) return;
  run.events?.push({ type: 'itemDrained', who: creature.who, ...nameOf(carried) });
  spendCharges(run, creature, carried, charges);
}
