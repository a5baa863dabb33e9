import type { RecordOf } from '../content/records.ts';
import type { Game } from '../state/game.ts';

export interface Wandering {
  weight: number;
  groups: { monster: string; count: string }[];
}

/** What can be met by a map's table, or by that of one of its squares. A blank count is the monster's own group size. */
export function wanderingOn(game: Game, map: RecordOf<'map'>, table = map.encounters): Wandering[] {
  const { library } = game;
  const entries = library.get('encounter', table ?? '')?.entries;
  if (!entries)
    return (game.wanderers().get(map.difficulty) ?? []).map((monster) => ({
      weight: 1,
      groups: [{ monster, count: '' }],
    }));
  return entries
    .map(({ weight, groups }) => ({
      weight,
      groups: groups.flatMap(({ monster, count }) =>
        monster && library.summary('monster', monster) ? [{ monster, count }] : [],
      ),
    }))
    .filter(({ groups }) => groups.length > 0);
}
