import { fightWith } from './fights.js';
import { classic, withPack } from './games.js';

export const troubadour = withPack('troubadour', classic);

/** A troubadour called Lin, who knows every enchantment, with these items and this rank from unskilled (0) to expert (3). */
export function lin(items, rank = 1, more = {}) {
  const skills = { enchantment: { value: 3 }, musicalize: { rank: ['untrained', 'normal', 'expert', 'master'][rank] } };
  const attributes = { dexterity: 15, charisma: 13 };
  return {
    name: 'Lin',
    class: 'troubadour',
    attributes,
    skills,
    pools: { life: 9999 },
    items: items.map((item) => ({ item })),
    ...more,
  };
}

/** The pack's songs, which are always begun and always sway. */
export const flawless = { shorthand: { song_begins: { formula: '100' }, song_sways: { formula: '1' } } };

/** Lin alone, against a foe that does nothing unless it is told to. */
export function recital(hero, { foe, ...options } = {}) {
  return fightWith(
    { tactics: ['nothing'], ...foe },
    { base: troubadour, ...options, game: { party: ['lin'], ...options.game }, hero: { lin: hero, ...options.hero } },
  );
}
