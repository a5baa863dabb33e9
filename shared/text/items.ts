import { kinds } from '../content/records.ts';
import { applies } from '../fields/field.ts';
import type { ItemName } from '../state/prompt.ts';
import type { Wording } from './wording.ts';

/** What a player may know of an item, a short sentence for each fact. */
export function itemFacts(words: Wording, { item: id, unknown }: ItemName): string[] {
  const item = words.library.get('item', id);
  if (!item) return [];
  const type = words.say(`item.type.${item.type}`);
  if (unknown && item.unknownName.trim()) return [type, words.say('item.unknown')];
  const has = (key: keyof typeof kinds.item.fields): boolean => applies(kinds.item.fields[key], item);
  const classes = item.classes.flatMap((each) => (each === null ? [] : [words.name('class', each)]));
  const facts = [
    item.description.trim() || type,
    has('damage') && !item.damage.includes('@') && words.say('item.damage', { damage: item.damage }),
    has('hit') && item.hit !== 0 && words.say('item.hit', { amount: words.signed(item.hit) }),
    item.armour !== 0 && words.say('item.armour', { amount: words.signed(item.armour) }),
    has('extra') &&
      item.extra !== null &&
      words.say('item.extra', { extra: words.name('affliction', item.extra), chance: item.extraChance }),
    ...(['slays', 'wards'] as const).map(
      (key) =>
        has(key) &&
        item[key].length > 0 &&
        words.say(`item.${key}`, { types: item[key].map((each) => words.name('monstertype', each ?? '')).join(', ') }),
    ),
    item.spell !== null && words.say('item.casts', { spell: words.name('spell', item.spell) }),
    classes.length > 0 && words.say('item.classes', { classes: classes.join(', ') }),
  ];
  return facts.filter((fact) => fact !== false);
}
