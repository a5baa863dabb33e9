import { allOf } from '../content/library.ts';
import { pictureOf } from '../state/state.ts';
import type { GameState } from '../state/state.ts';
import type { Wording } from './wording.ts';

export interface CatalogueEntry {
  id: string;
  /** Absent until the party has identified or slain one. */
  known?: { name: string; picture: string | null; facts: string[]; description: string };
}

/** `slain` is the game's count for each monster that the party knows. */
export function catalogueOf(words: Wording, slain: GameState['catalogue']): CatalogueEntry[] {
  const { library } = words;
  return allOf(library, 'monster').flatMap(({ id, name, type, unlisted, description }): CatalogueEntry[] => {
    if (unlisted || !Object.hasOwn(slain, id)) return unlisted ? [] : [{ id }];
    const facts = [
      ...(type === null ? [] : [words.name('monstertype', type)]),
      words.say('catalogue.slain', { count: slain[id]! }),
    ];
    return [{ id, known: { name, picture: pictureOf(library, { kind: 'monster', id }), facts, description } }];
  });
}
