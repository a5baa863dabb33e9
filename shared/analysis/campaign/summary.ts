import type { Library } from '../../content/library.ts';
import { placeName } from '../naming.ts';
import type { Defeat, MapDiary, Playthrough } from './diary.ts';

/** One map over several games: the mean of those that came to it, but for defeats, which are added up. */
export interface MapSummary extends MapDiary {
  games: number;
  /** The most that any one game ground here. */
  longestGrind: number;
  remark: 'walkover' | 'long grind' | 'deadly' | null;
}

export interface CampaignReport {
  games: Playthrough[];
  wins: number;
  maps: MapSummary[];
}

/** A map is a walkover if even its worst fight takes less than this share of the party's hit points. */
const remarkAt = { worstWounds: 0.1, fewestFights: 3, grindFights: 40, defeatsAGame: 2 };

export function summarise(games: Playthrough[]): CampaignReport {
  const byMap = Map.groupBy(
    games.flatMap(({ maps }) => maps),
    ({ map }) => map,
  );
  const maps = [...byMap.values()].map((pages): MapSummary => {
    const summary = { ...pages[0]! };
    const sumOf = (key: keyof MapDiary): number => pages.reduce((sum, page) => sum + Number(page[key]), 0);
    for (const key of Object.keys(summary) as (keyof MapDiary)[]) {
      if (key !== 'map' && key !== 'name') summary[key] = sumOf(key) / (key === 'defeats' ? 1 : pages.length);
    }
    const remarks = {
      'long grind': summary.grindFights > remarkAt.grindFights,
      deadly: summary.defeats / pages.length >= remarkAt.defeatsAGame,
      walkover: summary.fights >= remarkAt.fewestFights && summary.worstWounds < remarkAt.worstWounds,
    };
    return {
      ...summary,
      games: pages.length,
      longestGrind: Math.max(...pages.map(({ grindFights }) => grindFights)),
      remark: (Object.keys(remarks) as (keyof typeof remarks)[]).find((each) => remarks[each]) ?? null,
    };
  });
  return { games, wins: games.filter(({ won }) => won).length, maps };
}

export const mapColumns: [heading: string, cell: (map: MapSummary) => string][] = [
  ['Map', ({ name }) => name],
  ['Level', ({ levelOnArrival, levelOnLeaving }) => `${levelOnArrival.toFixed(1)} to ${levelOnLeaving.toFixed(1)}`],
  ['Steps', ({ steps }) => steps.toFixed(0)],
  ['Fights', ({ fights }) => fights.toFixed(0)],
  [
    'Grinding',
    ({ grindFights, longestGrind }) => (longestGrind > 0 ? `${grindFights.toFixed(0)} (at most ${longestGrind})` : '0'),
  ],
  [
    'Wounds',
    ({ meanWounds, worstWounds }) => `${(meanWounds * 100).toFixed(0)}% (worst ${(worstWounds * 100).toFixed(0)}%)`,
  ],
  ['Deaths', ({ deaths }) => deaths.toFixed(1)],
  ['Defeats', ({ defeats }) => String(defeats)],
  ['Experience', ({ experience }) => experience.toFixed(0)],
  ['Gold', ({ gold }) => gold.toFixed(0)],
  ['Remark', ({ remark }) => remark ?? ''],
];

export const defeatText = (library: Library, defeat: Defeat): string =>
  `${placeName(library, defeat)}, at level ${defeat.level.toFixed(1)}${defeat.foes && `, by ${defeat.foes}`}`;
