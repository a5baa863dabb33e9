/* Interplay's own pictures and sounds are not in a game's files, so stock ones stand in for them. */
import { allOf } from '#shared/content/library.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { stockLibrary } from '../../project/stock.ts';

/** For words that are in no stock picture's name. */
const synonyms: Record<string, string> = {
  thug: 'monster_bandit',
  mercenary: 'monster_raider',
  thief: 'monster_assassin',
  rogue: 'monster_assassin',
  wizard: 'monster_warlock',
  mage: 'monster_warlock',
  conjurer: 'monster_warlock',
  magician: 'monster_warlock',
  sorcerer: 'monster_warlock',
  warrior: 'monster_guardsman',
  fighter: 'monster_guardsman',
  kobold: 'monster_goblin',
  demon: 'monster_devil',
  evil: 'monster_grave_horror',
  dog: 'monster_wolf',
  snake: 'monster_viper',
  giant: 'monster_stone_giant',
  queen: 'folk_princess',
  woman: 'folk_maid',
  girl: 'folk_maid',
  healer: 'folk_priestess',
  gate: 'folk_guard',
  bank: 'place_shop',
  emporium: 'place_shop',
  house: 'place_inn',
  pub: 'place_tavern',
  statue: 'prop_statue',
  square: 'prop_statue',
};

const sounds = ['alarm', 'hit', 'hurt', 'trap', 'spell', 'door', 'coins', 'heal', 'whirl', 'chest', 'fall', 'level'];

/** `hints` are the names of what it is a picture of, the best first. */
export function standInPicture(number: number, hints: readonly string[], isMonster: boolean): RecordOf<'picture'> {
  const pictures = allOf(stockLibrary(), 'picture');
  const shelves = isMonster ? ['monster'] : ['place', 'folk', 'monster'];
  const candidates = shelves.flatMap((shelf) =>
    pictures.filter(({ id }) => id.startsWith(`${shelf}_`)).sort((first, second) => first.id.length - second.id.length),
  );
  for (const hint of hints) {
    const words = hint.toLowerCase().match(/[a-z]+/g) ?? [];
    // The noun comes last in a name, and is a better guide than what goes before it.
    for (const word of [words.join('_'), ...words.toReversed()]) {
      const synonym = pictures.find(
        ({ id }) => id === valueAt(synonyms, [word]) && (!isMonster || id.startsWith('monster')),
      );
      const found = synonym ?? candidates.find(({ id }) => `${id}_`.includes(`_${word}_`));
      if (found) return found;
    }
  }
  const fallbacks = candidates.filter(({ id }) => id.startsWith(isMonster ? 'monster' : 'folk'));
  return fallbacks[number % fallbacks.length]!;
}

export const standInSound = (number: number): RecordOf<'sound'> =>
  stockLibrary().get('sound', `effect_${sounds[number % sounds.length]}`)!;
