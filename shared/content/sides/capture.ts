/* What can be done with a city whose garrison is beaten. */
import { highestCityLevel } from './city.ts';
import type { Ruin } from './city.ts';
import type { Match } from './standings.ts';

export type CaptureDeed = 'fortify' | 'occupy' | 'convert' | 'rebuild' | 'pillage' | 'sack' | 'raze' | 'razeForGood';

interface Outcome {
  label: string;
  /** The least and the greatest level at which it is offered. */
  levels: [number, number];
  levelAfter: (level: number) => number;
  /** The formulas of the side rules that give its gold. */
  costs?: 'fortify' | 'rebuild';
  yields?: 'pillage' | 'sack' | 'raze';
  /** The city becomes one of the taker's own type. */
  remakes?: true;
  ruin?: Ruin;
}

const top = highestCityLevel;

export const captureDeeds: Record<CaptureDeed, Outcome> = {
  fortify: { label: 'Fortify', levels: [1, top - 1], levelAfter: (level) => level + 1, costs: 'fortify' },
  occupy: { label: 'Occupy', levels: [1, top], levelAfter: (level) => level },
  convert: { label: 'Convert', levels: [2, top], levelAfter: (level) => level - 1, remakes: true },
  rebuild: { label: 'Rebuild', levels: [1, 1], levelAfter: () => 1, costs: 'rebuild', remakes: true },
  pillage: { label: 'Pillage', levels: [2, top], levelAfter: (level) => level - 1, yields: 'pillage' },
  sack: { label: 'Sack', levels: [2, top], levelAfter: () => 1, yields: 'sack' },
  raze: { label: 'Raze for a time', levels: [1, top], levelAfter: () => 1, yields: 'raze', ruin: 'forNow' },
  razeForGood: { label: 'Raze for good', levels: [1, top], levelAfter: () => 1, yields: 'raze', ruin: 'forGood' },
};

const deedsByMatch: Record<Match, CaptureDeed[]> = {
  primary: ['fortify', 'occupy', 'pillage'],
  secondary: ['occupy', 'convert', 'rebuild', 'pillage'],
  neither: ['convert', 'rebuild', 'sack', 'raze'],
  opposed: ['sack', 'raze', 'razeForGood'],
};

export function deedsOnCapture(match: Match, level: number): CaptureDeed[] {
  return deedsByMatch[match].filter(
    (deed) => level >= captureDeeds[deed].levels[0] && level <= captureDeeds[deed].levels[1],
  );
}
