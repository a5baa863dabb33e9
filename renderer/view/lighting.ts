import { fullSight } from '#shared/rules/surroundings.ts';
import { sightRadius } from './scenery.ts';

type Triple = [number, number, number];

/** The shader's own inputs. The falloff is that of the torch, the reach of the fog, and how early the fog thickens. */
export type Lighting = Record<'uFog' | 'uNear' | 'uFar' | 'uSky' | 'uFalloff', Triple>;

const blend = (from: Triple, to: Triple, share: number): Triple =>
  from.map((value, at) => value + (to[at]! - value) * share) as Triple;

/** `sight` is in squares, and `daylight` from 0 to 1, or undefined under a roof. */
export function lightingFor(fog: Triple, sight: number, daylight: number | undefined): Lighting {
  const black: Triple = [0, 0, 0];
  if (sight === 0) return { uFog: black, uNear: black, uFar: black, uSky: black, uFalloff: [0, 100, 0] };
  if (daylight === undefined) {
    const reach = sight >= fullSight ? sightRadius - 2 : sight + 0.9;
    const near: Triple = sight === 1 ? [0.42, 0.46, 0.6] : [1.62, 1.32, 0.98];
    return { uFog: fog, uNear: near, uFar: [0.1, 0.14, 0.24], uSky: [1, 1, 1], uFalloff: [0.16, reach ** -2, 1] };
  }
  const dusk = 1 - Math.abs(2 * daylight - 1);
  const sun = blend(blend([0.3, 0.36, 0.6], [1.22, 1.18, 1.08], daylight), [1.05, 0.68, 0.5], dusk * 0.6);
  return {
    uFog: blend(blend([0.1, 0.1, 0.2], fog, daylight), [0.72, 0.44, 0.34], dusk * 0.6),
    uNear: blend(sight > 4 ? [1.3, 1.1, 0.85] : [0.72, 0.66, 0.7], sun, daylight),
    uFar: sun,
    uSky:
      daylight > 0.35
        ? blend([0.85, 0.5, 0.42], [1, 1, 1], (daylight - 0.35) / 0.65)
        : blend([1, 1, 1], [2.6, 1.6, 1.3], daylight / 0.35),
    uFalloff: [0.3, (sightRadius - 3 * (1 - daylight)) ** -2, -0.5 * daylight],
  };
}
