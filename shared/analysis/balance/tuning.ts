import { clamp } from '../../clamp.ts';
import { MemoryLibrary } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { Refusal } from '../../content/refusal.ts';
import { parseFormula } from '../../formula/parse.ts';
import { attempt, FormulaError } from '../../formula/syntax.ts';
import { Game } from '../../state/game.ts';
import { resultAt } from './by-level.ts';
import type { LevelResult } from './by-level.ts';
import { fairRate, highestFairLevel } from './figures.ts';
import type { ScalableNumber } from './figures.ts';
import type { Matchup, PartyChoice } from './matchup.ts';

export interface Scaling {
  /** The monster's new formulas. */
  values: Partial<Record<ScalableNumber, string>>;
  before: LevelResult;
  after: LevelResult;
}

const againstOne = (monster: string, party: PartyChoice): Matchup => ({
  party,
  foes: [{ monster, count: '' }],
  map: null,
  seed: 1,
});

/** The lowest level at which the party beats one usual group often enough. If none does, how it goes at the highest. */
export function fairLevel(
  game: Game,
  monster: string,
  party: PartyChoice,
  report: (step: string) => void,
): LevelResult {
  const battles = 200;
  const at = (level: number): LevelResult => {
    report(`Fighting at level ${level}`);
    return resultAt(game, againstOne(monster, party), level, battles, Math.round(battles * (1 - fairRate)));
  };
  let [unfair, best] = [0, at(1)];
  while (best.winRate < fairRate && best.level < highestFairLevel)
    [unfair, best] = [best.level, at(Math.min(highestFairLevel, best.level * 2))];
  while (best.winRate >= fairRate && best.level - unfair > 1) {
    const middle = at((best.level + unfair) >> 1);
    if (middle.winRate >= fairRate) best = middle;
    else unfair = middle.level;
  }
  return best;
}

/** Plain dice stay plain dice, and a formula that has been scaled before is not wrapped again. */
export function scaledFormula(text: string, factor: number): string {
  const dice = /^\s*(\d*)d(\d+)\s*(?:([-+])\s*(\d+))?\s*$/i.exec(text);
  if (/^\s*\d+\s*$/.test(text)) return String(Math.max(Math.min(1, Number(text)), Math.round(Number(text) * factor)));
  if (dice) {
    const [sides, plus] = [Number(dice[2]), Number(`${dice[3] ?? ''}${dice[4] ?? 0}`)];
    const [count, face] = [Number(dice[1] || 1), (sides + 1) / 2];
    const mean = (count * face + plus) * factor;
    if (mean < face) return mean < 1.25 ? '1' : `1d${Math.round(mean * 2 - 1)}`;
    const many = clamp(Math.floor(Math.min(count * factor, mean / face)), 1, 100);
    const rest = Math.round(mean - many * face);
    return `${many}d${sides}${rest > 0 ? ` + ${rest}` : ''}`;
  }
  const [, inner = text, earlier = '1'] = /^ceil\(\((.*)\) \* ([\d.]+)\)$/s.exec(text) ?? [];
  const isWhole = !(attempt(() => parseFormula(inner)) instanceof FormulaError);
  return `ceil((${isWhole ? inner : text}) * ${Math.max(0.001, Number(((isWhole ? Number(earlier) : 1) * factor).toFixed(3)))})`;
}

/** Scales the chosen numbers by one factor, found by halving, and gives the nearest that it came to the wanted rate. */
export function scaleMonster(
  library: Library,
  {
    monster,
    party,
    level,
    winRate,
    numbers,
  }: { monster: string; party: PartyChoice; level: number; winRate: number; numbers: ScalableNumber[] },
  report: (step: string) => void,
): Scaling {
  const record = library.get('monster', monster);
  if (!record) throw new Refusal('The monster is gone.');
  const tryWith = (values: Scaling['values']): LevelResult =>
    resultAt(
      new Game(new MemoryLibrary({ monster: [{ ...record, ...values }] }, library)),
      againstOne(monster, party),
      level,
      400,
    );
  const before = tryWith({});
  let best: Scaling = { values: {}, before, after: before };
  let [least, most] = before.winRate > winRate ? [0, 10] : [-10, 0];
  const tries = 12;
  for (let done = 0; done < tries; done++) {
    report(`Trial ${done + 1} of ${tries}`);
    const power = (least + most) / 2;
    const values = Object.fromEntries(numbers.map((key) => [key, scaledFormula(record[key], 2 ** power)]));
    const after = tryWith(values);
    if (Math.abs(after.winRate - winRate) < Math.abs(best.after.winRate - winRate)) best = { values, before, after };
    if (after.winRate > winRate) least = power;
    else most = power;
  }
  return best;
}
