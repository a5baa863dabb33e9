import { group, list, reference, section } from '../../fields/define.ts';
import { itemTier, name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const shop = defineKind({
  noun: 'shop',
  plural: 'shops',
  help: 'A list of wares, each at a tier of its own.',
  fields: {
    name,
    ...section('Stock', {
      stock: list(
        'Stock',
        'What is for sale. It never runs out.',
        group('Ware', { item: reference('Item', 'What is sold.', 'item'), tier: itemTier }),
      ),
    }),
  },
});
