import { allOf } from '../../content/library.ts';
import type { RecordOf } from '../../content/records.ts';
import type { Dice } from '../../formula/dice.ts';
import {
  addItem,
  equip,
  equipHindrance,
  equippedOf,
  isEquipment,
  isMissile,
  suitsClass,
  typeOf,
} from '../../rules/equipment.ts';
import { songsOf } from '../../rules/repertoire.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import type { Creature } from '../../state/state.ts';
import type { Gear } from './figures.ts';

export interface Ware {
  id: string;
  tier: number;
}

export const meanDice: Dice = { roll: (count, sides) => (count * (sides + 1)) / 2, chance: (percent) => percent >= 50 };

/** One blow of a weapon or a missile, on average, in this member's hands. */
export function meanDamageOf(run: Run, member: Creature, { id, tier }: Ware): number {
  const context = new Context(run, member);
  context.dice = meanDice;
  context.weapon = run.game.heldWeapon(id, tier);
  return context.value(context.weapon.damage);
}

/** For comparing two items of one type. Nothing worth wearing is at 0 or below. */
function worthOf(run: Run, member: Creature, ware: Ware): number {
  const item = run.game.get('item', ware.id);
  if (!item || !isEquipment(run, item.id) || isMissile(item.type) || !suitsClass(run, member, item.id)) return 0;
  if (item.type === 'instrument' && songsOf(run, member).length === 0) return 0;
  const own = item.type === 'weapon' ? meanDamageOf(run, member, ware) : Number(item.type === 'instrument');
  const hit = item.type === 'weapon' ? item.hit / 2 : 0;
  const extras = item.modifiers.length + Number(item.extra !== null) + ware.tier - 1;
  return own + hit + item.armour + (item.magicArmour + extras) / 2;
}

/** How much better it is than what the member has equipped. */
export function gainFrom(run: Run, member: Creature, ware: Ware): number {
  const worn = equippedOf(run, member, typeOf(run, ware));
  return worthOf(run, member, ware) - (worn ? worthOf(run, member, worn) : 0);
}

export const stockOf = (shop: Pick<RecordOf<'shop'>, 'stock'>): Ware[] =>
  shop.stock.flatMap(({ item, tier }) => (item === null ? [] : [{ id: item, tier }]));

/** Gives the member whatever of this gear is better, and then each of `items` that suits it, better or not. */
export function outfit(run: Run, member: Creature, gear: Gear, items: readonly string[]): void {
  const { library } = run.game;
  const wear = ({ id, tier }: Ware): void => {
    const carried = addItem(run, member, id, tier);
    if (!equipHindrance(run, member, carried)) equip(run, member, carried);
  };
  const sold = gear === 'own' ? [] : allOf(library, 'shop').flatMap(stockOf);
  const found = gear === 'best' ? library.list('item').map(({ id }) => ({ id, tier: 1 })) : [];
  const gains = [...sold, ...found].map((ware) => ({ ware, gain: gainFrom(run, member, ware) }));
  for (const { ware } of gains.sort((first, second) => second.gain - first.gain))
    if (gainFrom(run, member, ware) > 0) wear(ware);
  for (const id of items) if (library.summary('item', id) && suitsClass(run, member, id)) wear({ id, tier: 1 });
}
