import type { World } from './shapes.ts';

const dawn = 6;
const dusk = 18;

/** Hours since midnight, with their fraction. */
export function hourOf({ time }: World, roundsPerHour: number): number {
  return (dawn + time / Math.max(1, roundsPerHour)) % 24;
}

export function isDaytime(world: World, roundsPerHour: number): boolean {
  const hour = hourOf(world, roundsPerHour);
  return hour >= dawn && hour <= dusk;
}

/** Counted from 1. */
export function dayOf({ time }: World, roundsPerHour: number): number {
  return 1 + Math.floor((dawn + time / Math.max(1, roundsPerHour)) / 24);
}

/** From 0 by night to 1 by day. The light comes in the hour before dawn, and goes in the hour after dusk. */
export function daylightOf(world: World, roundsPerHour: number): number {
  const hour = hourOf(world, roundsPerHour);
  return Math.max(0, Math.min(1, hour - dawn + 1, dusk + 1 - hour));
}
