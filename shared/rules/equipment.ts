import type { Hindrance } from '../state/prompt.ts';
import type { Carried } from '../state/shapes.ts';
import type { Creature } from '../state/state.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';
import { newAttachment, removeAttachments } from './statuses.ts';

export function hasRoom(run: Run, creature: Creature): boolean {
  return creature.items.length < run.game.rules.packSize;
}

export function addItem(run: Run, creature: Creature, id: string, tier = 1): Carried {
  const carried = { uid: ++run.state.lastUid, id, tier, equipped: false, used: 0 };
  creature.items.push(carried);
  return carried;
}

export function removeItem(run: Run, creature: Creature, carried: Carried): void {
  unequip(run, creature, carried);
  creature.items = creature.items.filter((each) => each !== carried);
}

export function isEquipment(run: Run, id: string): boolean {
  return (run.game.get('item', id)?.type ?? 'miscellaneous') !== 'miscellaneous';
}

export function classOf(creature: Creature): string | null {
  return creature.attachments.find(({ kind }) => kind === 'class')?.id ?? null;
}

export function equipHindrance(run: Run, creature: Creature, { id }: Carried): Hindrance | undefined {
  if (!isEquipment(run, id)) return 'nothing';
  const classes = run.game.get('item', id)?.classes.filter((each) => each !== null) ?? [];
  return classes.length === 0 || classes.includes(classOf(creature) ?? '') ? undefined : 'class';
}

/** Takes the place of any equipped item of the same type. */
export function equip(run: Run, creature: Creature, carried: Carried): void {
  const typeOf = ({ id }: Carried): string | undefined => run.game.get('item', id)?.type;
  for (const other of creature.items) if (typeOf(other) === typeOf(carried)) unequip(run, creature, other);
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

export function spendCharge(run: Run, creature: Creature, carried: Carried): void {
  carried.used++;
  if (run.game.get('item', carried.id)?.consumed && !chargesLeft(run, carried)) removeItem(run, creature, carried);
}
