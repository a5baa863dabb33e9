import type { Game } from '../../state/game.ts';
import { foesText } from '../naming.ts';
import { Arena } from './arena.ts';
import { fightsOn } from './encounters.ts';
import type { Matchup, PartyChoice } from './matchup.ts';
import { emptyTally, reportOf, tallyBattles, watchedBattles } from './tally.ts';

export interface LevelResult {
  level: number;
  winRate: number;
  interval: [number, number];
  meanDeaths: number;
}

export interface HeatRow {
  foes: Matchup['foes'];
  text: string;
  /** The special that starts it, or null for wanderers. */
  special: string | null;
  levels: LevelResult[];
}

const atLevel = (matchup: Matchup, level: number): Matchup => ({ ...matchup, party: { ...matchup.party, level } });

/** The battles that are watched are passed over, since nothing here needs their events. */
export function resultAt(
  game: Game,
  matchup: Matchup,
  level: number,
  battles: number,
  mostLost = battles,
): LevelResult {
  const arena = new Arena(game, atLevel(matchup, level));
  const tally = emptyTally();
  for (let battle = 0; battle < battles && battle - tally.results.won <= mostLost; battle++)
    tallyBattles(arena, watchedBattles + battle, watchedBattles + battle + 1, tally);
  const { winRate, interval, meanDeaths } = reportOf(arena, tally);
  return { level, winRate, interval, meanDeaths };
}

/** At most twenty levels, evenly spread from 1. */
function levelsUpTo(highest: number): number[] {
  const count = Math.min(20, highest);
  return Array.from({ length: count }, (_, index) => 1 + Math.round((index * (highest - 1)) / Math.max(1, count - 1)));
}

export function winCurve(game: Game, matchup: Matchup, highest: number, report: (step: string) => void): LevelResult[] {
  return levelsUpTo(highest).map((level) => {
    report(`Fighting at level ${level}`);
    return resultAt(game, matchup, level, 300);
  });
}

export function heatMap(
  game: Game,
  map: string,
  party: PartyChoice,
  highest: number,
  report: (step: string) => void,
): HeatRow[] {
  const fights = new Map(
    fightsOn(game, map).map((fight) => [`${fight.special === null} ${JSON.stringify(fight.foes)}`, fight]),
  );
  return [...fights.values()].map(({ foes, special }, index) => ({
    foes,
    special,
    text: foesText(game.library, foes),
    levels: levelsUpTo(highest).map((level) => {
      report(`Encounter ${index + 1} of ${fights.size}`);
      return resultAt(game, { party, foes, map, seed: 1 }, level, 100);
    }),
  }));
}
