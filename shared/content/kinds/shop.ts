import { formula, group, list, prose, reference, section } from '../../fields/define.ts';
import type { FormulaField } from '../../fields/field.ts';
import { itemTier, name, picture } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const price = (label: string, help: string, initial: string): FormulaField =>
  formula(label, `${help} VALUE is the item’s price, and tier its tier.`, ['value', 'char', 'ability'], {
    initial,
    steady: true,
  });

export const shop = defineKind({
  noun: 'shop',
  plural: 'shops',
  help: 'Sells its stock, buys anything but key items, and identifies. What is sold to it is gone for good.',
  fields: {
    name,
    picture,
    greeting: prose('Greeting', 'Printed when the party comes in.', { multiline: true }),
    ...section('Stock', {
      stock: list(
        'Stock',
        'What is for sale. It never runs out.',
        group('Ware', { item: reference('Item', 'What is sold.', 'item'), tier: itemTier }),
      ),
    }),
    ...section('Prices', {
      asks: price('Asks', 'What a buyer pays.', 'VALUE * tier'),
      pays: price('Pays', 'What a seller gets.', 'VALUE * tier / 2'),
      identifies: price('Identifies for', 'The fee for telling all about an item.', 'VALUE / 2'),
    }),
  },
});
