import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The only source of chance that a formula has. */
export interface Dice {
  /** The sum of `count` dice; both numbers are whole and at least 1. */
  roll(count: number, sides: number): number;
  chance(percent: number): boolean;
}

export function randomStateFrom(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with near-equal outputs; a jump mixes the state.
  generator.jump();
  return [...generator.getState()];
}

export class SeededDice implements Dice {
  private readonly generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }

  roll(count: number, sides: number): number {
    let sum = 0;
    for (let die = 0; die < count; die++) sum += this.face(sides);
    return sum;
  }

  /** Draws just as pure-rand's `uniformInt` does, but in 32-bit arithmetic, which is several times quicker. */
  private face(sides: number): number {
    const drawn = (this.generator.next() ^ 0x80000000) >>> 0;
    // The last few values would favour the low faces.
    if (drawn > 2 ** 32 - sides && drawn >= 2 ** 32 - (2 ** 32 % sides)) return this.face(sides);
    return 1 + ((drawn % (sides >>> 0)) | 0);
  }

  chance(percent: number): boolean {
    return percent >= 100 || (percent > 0 && uniformFloat32(this.generator) * 100 < percent);
  }
}

/** Stands in where a formula has been shown to roll nothing. */
export const noDice: Dice = {
  roll: (count) => count,
  chance: (percent) => percent >= 100,
};

export const highestDice: Dice = { roll: (count, sides) => count * sides, chance: (percent) => percent > 0 };

/** Rolls nothing where there is no choice. */
export function oneOf<T>(dice: Dice, choices: readonly T[]): T | undefined {
  return choices.length > 1 ? choices[dice.roll(1, choices.length) - 1] : choices[0];
}

export function byWeight<T extends { weight: number }>(dice: Dice, choices: readonly T[]): T | undefined {
  const total = choices.reduce((sum, { weight }) => sum + Math.max(0, weight), 0);
  let left = total > 0 ? dice.roll(1, total) : Infinity;
  return choices.find(({ weight }) => (left -= Math.max(0, weight)) <= 0);
}
