/* What each choice of a side costs. */
import type { FieldPath } from '../../fields/field.ts';
import type { RecordOf } from '../records.ts';
import type { Reckoner } from './reckoner.ts';
import type { Match } from './standings.ts';
import { matchOf } from './traits.ts';
import type { Design, Traits } from './traits.ts';

export interface PointLine {
  /** A `floor` line takes back what bad stones would have paid beyond their army's cost. */
  type: 'monster' | 'runestone' | 'floor' | 'hero' | 'boat';
  id: string;
  /** The choice in the side's record. */
  path: FieldPath;
  points: number;
  /** For an army: how its trait matches, and its slot from 1. */
  match?: Match;
  slot?: number;
}

export interface Points {
  lines: PointLine[];
  total: number;
  limit: number;
}

const sumOf = (lines: readonly PointLine[]): number => lines.reduce((sum, { points }) => sum + points, 0);

/** Halves round up, whatever the last bit of a double says. */
const whole = (points: number): number => Math.floor(points + 0.5 + 1e-9);

/** `slot` counts from 1. */
export function armyPoints(
  reckoner: Reckoner,
  side: Traits,
  { trait, points }: RecordOf<'monster'>,
  slot: number,
): number {
  const match = matchOf(reckoner.library, side, trait);
  return Math.max(0, whole(reckoner.read(`${match}Cost`, points) * reckoner.read('slotFactor', slot)));
}

export function extraPoints(reckoner: Reckoner, kind: 'runestone' | 'hero' | 'boat', id: string): number {
  const record = reckoner.library.get(kind, id);
  return record ? whole(reckoner.read(`${kind}Cost`, record.points)) : 0;
}

/** In the order in which a side is put together. An empty slot has no line. */
export function pointsOf(reckoner: Reckoner, design: Design): Points {
  const { library } = reckoner;
  const extra = (type: 'runestone' | 'hero' | 'boat', id: string | null, path: FieldPath): PointLine[] =>
    id !== null && library.summary(type, id) ? [{ type, id, path, points: extraPoints(reckoner, type, id) }] : [];

  const armies = design.armies.flatMap(({ monster: id, runestones }, index): PointLine[] => {
    const monster = library.get('monster', id ?? '');
    if (!monster) return [];
    const [path, slot] = [['armies', index], index + 1];
    const lines: PointLine[] = [
      {
        type: 'monster',
        id: monster.id,
        path: [...path, 'monster'],
        points: armyPoints(reckoner, design, monster, slot),
        match: matchOf(library, design, monster.trait),
        slot,
      },
      ...runestones.flatMap((stone, place) => extra('runestone', stone, [...path, 'runestones', place])),
    ];
    const sum = sumOf(lines);
    return sum < 0 ? [...lines, { type: 'floor', id: monster.id, path: [...path, 'runestones'], points: -sum }] : lines;
  });
  const lines = [
    ...armies,
    ...design.heroes.flatMap((hero, place) => extra('hero', hero, ['heroes', place])),
    ...extra('boat', design.boat, ['boat']),
  ];
  return { lines, total: sumOf(lines), limit: Math.floor(reckoner.read('limit')) };
}

/** The choice whose cost has risen most from one tally to the next. */
export function steepestRise(before: Points, after: Points): FieldPath {
  const rise = ({ path, points }: PointLine): number =>
    points - (before.lines.find((line) => line.path.join() === path.join())?.points ?? 0);
  return after.lines.toSorted((first, second) => rise(second) - rise(first))[0]?.path ?? [];
}
