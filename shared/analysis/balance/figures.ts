/* Names and wording that the editor shares with the simulator, apart so that it can show them without the engine. */
import { clamp } from '../../clamp.ts';

/** Never rounds up to certainty or down to nothing. */
export function percent(share: number): string {
  const shown = share > 0 && share < 1 ? clamp(share * 100, 0.1, 99.9) : share * 100;
  return `${Number(shown.toFixed(1))}%`;
}

/** A fight that has not ended by then is taken as one that cannot. */
export const mostRounds = 200;

export const endlessNote = (battles: number): string =>
  `${battles.toLocaleString('en')} could not end, and ${battles === 1 ? 'was' : 'were'} cut off after ${mostRounds} rounds.`;

export const gearChoices = {
  own: 'Their own',
  shops: 'The best that shops sell',
  best: 'The best in the game',
} as const;
export type Gear = keyof typeof gearChoices;

export const rewardSources = { wanderers: 'Wanderers', fights: 'Set fights', finds: 'Chests and gifts' } as const;

/** A fight is fair once the party wins this share of them. */
export const fairRate = 0.9;
export const highestFairLevel = 99;

export const scalableNumbers = {
  hp: 'Hit points',
  damage: 'Damage',
  attacks: 'Attacks',
  groupSize: 'Group size',
} as const;
export type ScalableNumber = keyof typeof scalableNumbers;
