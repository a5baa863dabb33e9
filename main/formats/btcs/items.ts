import { clamp } from '#shared/clamp.ts';
import { among, diceFor, numberFor, placeIn, referred } from './converter.ts';
import type { Converter } from './converter.ts';
import type { StoredItem } from './layout.ts';
import { fixedLists } from './numbering.ts';

const itemTypeList = [
  'miscellaneous',
  'weapon',
  'shield',
  'armour',
  'helm',
  'gloves',
  'instrument',
  'figurine',
  'ring',
  'wand',
  'bow',
  'arrow',
  'thrown',
] as const;
const itemIcons = [
  'gem',
  'broadsword',
  'buckler',
  'chain_mail',
  'helm',
  'gauntlets',
  'lute',
  'figurine',
  'ring',
  'wand',
  'bow',
  'arrows',
  'throwing_knives',
];
/** From the lowest bit. */
const classesByBit = [
  ['monk'],
  ['hunter'],
  ['paladin'],
  ['bard'],
  ['rogue'],
  ['wizard', 'archmage'],
  ['conjurer', 'magician', 'sorcerer'],
  ['warrior'],
];
const unlimited = 255;

export const items: Converter<'item', StoredItem> = {
  toRecord(entry, numbering, note) {
    const type = among(itemTypeList, entry.type, 'type', note);
    const isMissile = type === 'arrow' || type === 'thrown';
    // Ammunition has a leftover in place of its spell, and what has no charges casts nothing.
    const spell =
      !isMissile && entry.spell >= 0 && entry.charges > 0 ? referred(numbering, 'spell', entry.spell, note) : null;
    const isSpent = (spell !== null || isMissile) && entry.charges !== unlimited;
    const classes = classesByBit.filter((_, bit) => entry.classes & (1 << bit)).flat();
    const extra = among(fixedLists.extra, entry.extra, 'extra damage', note);
    return {
      name: entry.name.trim(),
      type,
      picture: `item_${itemIcons[itemTypeList.indexOf(type)]}`,
      price: Math.max(0, entry.price),
      armour: clamp(entry.armour, -999, 999),
      // An empty list would mean everyone, and no hero is an illusion.
      classes:
        (entry.classes & 255) === 255
          ? []
          : classes.length > 0
            ? fixedLists.class.filter((id) => classes.includes(id))
            : ['illusion'],
      spell,
      charges: isSpent ? clamp(entry.charges, 1, unlimited - 1) : 0,
      consumed: isSpent,
      hit: isMissile || type === 'weapon' || type === 'bow' ? clamp(entry.hit, -999, 999) : 0,
      ...((isMissile || type === 'weapon') && {
        damage: entry.damage,
        extra,
        extraChance: extra ? clamp(entry.extraChance, 0, 100) : 100,
        verb: entry.verb.trim(),
        hitVerb: entry.hitVerb.trim().replace(/^and\s+|\s*\bfor$/g, ''),
      }),
    };
  },
  toEntry: (item, numbering) => ({
    ...item,
    type: placeIn(itemTypeList, item.type),
    charges:
      item.spell === null && item.type !== 'arrow' && item.type !== 'thrown'
        ? 0
        : Math.min(item.charges, unlimited - 1) || (item.consumed ? 1 : unlimited),
    damage: diceFor(item.damage),
    extra: placeIn(fixedLists.extra, item.extra),
    spell: numberFor(numbering, 'spell', item.spell),
    classes:
      item.classes.length === 0
        ? 255
        : classesByBit.reduce(
            (mask, ids, bit) => mask | (Number(ids.some((id) => item.classes.includes(id))) << bit),
            0,
          ),
    hitVerb: item.hitVerb && item.hitVerb.length < 20 ? `${item.hitVerb} for` : item.hitVerb,
  }),
};
