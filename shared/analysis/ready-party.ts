import { MemoryLibrary } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import { newRecord } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';

/** The heroes whom tools play with: the game's party or, where the player must make one up, whoever is at hand. */
export function readyHeroes(library: Library): string[] {
  const { party = [], roster = [] } = library.get('game', 'game') ?? {};
  const known = (ids: (string | null)[]): string[] => ids.flatMap((id) => library.summary('hero', id ?? '')?.id ?? []);
  const found = [known(party), known(roster), library.list('hero').map(({ id }) => id)].find((ids) => ids.length > 0);
  if (!found) throw new Refusal('The game has no ready-made heroes. Make some on the Characters tab.');
  // A place is left for a companion, unless the author has filled it.
  const room = library.get('rules', 'rules')?.partySize ?? 1;
  return found.slice(0, known(party).length > 0 ? room : Math.max(1, room - 1));
}

/** The game, with these heroes setting out in place of its own party. */
export function withHeroes(library: Library, party: string[]): Library {
  const game = library.get('game', 'game') ?? newRecord('game', { id: 'game' });
  const roster = game.roster.filter((id) => !party.includes(id ?? ''));
  return new MemoryLibrary({ game: [{ ...game, party, roster }] }, library);
}
