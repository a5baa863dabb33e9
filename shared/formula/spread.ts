import { randomStateFrom, SeededDice } from './dice.ts';
import type { Dice } from './dice.ts';

export interface Spread {
  least: number;
  mean: number;
  greatest: number;
  /** Probability in equal bands from least to greatest. */
  bars: number[];
  /** False when there were too many outcomes to try them all, and the mean and bars come from a sample. */
  exact: boolean;
}

type Outcome = [value: number, probability: number];
type Roll = (dice: Dice) => number;

const mostOutcomes = 20_000;
const mostDiceRolled = 400_000;
const mostBars = 24;

function sumsOf(count: number, sides: number): Outcome[] {
  let odds = [1];
  for (let die = 0; die < count; die++) {
    const before = odds;
    let window = 0;
    odds = Array.from({ length: before.length + sides - 1 }, (_, sum) => {
      window += (before[sum] ?? 0) - (before[sum - sides] ?? 0);
      return Math.max(0, window) / sides;
    });
  }
  return odds.map((probability, above) => [count + above, probability]);
}

/** Evaluates `roll` once for each way that its dice can fall, until `limit` is reached. */
function enumerate(
  roll: Roll,
  limit: number,
  waysOf: (count: number, sides: number) => Outcome[] | undefined,
): { outcomes: Outcome[]; complete: boolean } {
  const outcomes: Outcome[] = [];
  const choices: { ways: Outcome[]; taken: number }[] = [];
  const trial = { depth: 0, probability: 1, complete: true };
  const choose = (list: () => Outcome[] | undefined): number => {
    const ways = choices[trial.depth]?.ways ?? list();
    if (!ways) trial.complete = false;
    const choice = (choices[trial.depth++] ??= { ways: ways ?? [[1, 1]], taken: 0 });
    const [value, probability] = choice.ways[choice.taken]!;
    trial.probability *= probability;
    return value;
  };
  const dice: Dice = {
    roll: (count, sides) => choose(() => waysOf(count, sides)),
    chance: (percent) =>
      percent >= 100 ||
      (percent > 0 &&
        choose(() => [
          [0, 1 - percent / 100],
          [1, percent / 100],
        ]) === 1),
  };
  do {
    Object.assign(trial, { depth: 0, probability: 1 });
    const value = roll(dice);
    outcomes.push([value, trial.probability]);
    while (choices.length > 0 && ++choices.at(-1)!.taken === choices.at(-1)!.ways.length) choices.pop();
  } while (choices.length > 0 && trial.complete && outcomes.length < limit);
  return { outcomes, complete: trial.complete && choices.length === 0 };
}

function sample(roll: Roll): Outcome[] {
  const seeded = new SeededDice(randomStateFrom(1));
  let rolled = 0;
  const dice: Dice = {
    roll: (count, sides) => ((rolled += count), seeded.roll(count, sides)),
    chance: (percent) => seeded.chance(percent),
  };
  const values: number[] = [];
  while (values.length < mostOutcomes && rolled < mostDiceRolled) values.push(roll(dice));
  const extremes = enumerate(roll, 1024, (count, sides) => [
    [count, 0],
    [count * sides, 0],
  ]);
  return [
    ...values.map((value): Outcome => [value, 1 / values.length]),
    ...extremes.outcomes.map(([value]): Outcome => [value, 0]),
  ];
}

/** The values that a formula takes, found by running it with loaded dice. */
export function spreadOf(roll: Roll): Spread {
  const all = enumerate(roll, mostOutcomes, (count, sides) =>
    count * sides <= mostOutcomes && count <= 100 ? sumsOf(count, sides) : undefined,
  );
  const outcomes = all.complete ? all.outcomes : sample(roll);
  const least = outcomes.reduce((lowest, [value]) => Math.min(lowest, value), Infinity);
  const greatest = outcomes.reduce((highest, [value]) => Math.max(highest, value), -Infinity);
  const mean = outcomes.reduce((sum, [value, probability]) => sum + value * probability, 0);
  const isWhole = outcomes.every(([value]) => Number.isInteger(value));
  // Whole values need whole bands, or some bars would hold more values than their neighbours.
  const band = isWhole ? Math.ceil((greatest - least + 1) / mostBars) : (greatest - least || 1) / (mostBars - 1);
  const bars = new Array<number>(Math.floor((greatest - least) / band) + 1).fill(0);
  for (const [value, probability] of outcomes) bars[Math.floor((value - least) / band)]! += probability;
  return { least, mean, greatest, bars, exact: all.complete };
}
