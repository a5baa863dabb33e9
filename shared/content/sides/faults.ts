/* Why a side cannot be played. The editor and the game word the same faults. */
import type { FieldPath } from '../../fields/field.ts';
import type { Library } from '../library.ts';
import type { Reference } from '../references.ts';
import { sideSizes } from './kinds.ts';
import { pointsOf } from './points.ts';
import type { PointLine, Points } from './points.ts';
import type { Reckoner } from './reckoner.ts';
import { areOpposed } from './traits.ts';
import type { Design } from './traits.ts';

export const faultPhrases = {
  unnamed: 'The side needs a name.',
  noPrimary: 'Choose a primary trait.',
  noSecondary: 'Choose two secondary traits.',
  twice: '{name} is chosen twice.',
  opposed: '{name} is opposed to {other}.',
  traitless: '{name} has no trait, so no side can field it.',
  strayStones: 'An empty slot cannot hold runestones.',
  tooMany: 'There is room for only {number}.',
  gone: 'What was chosen here is gone.',
  overLimit: '{name} takes the side over the limit, by {number}.',
  dearest: 'Its dearest choice is {other}.',
};

export interface Fault {
  type: Exclude<keyof typeof faultPhrases, 'dearest'>;
  /** The choice that is at fault. */
  path: FieldPath;
  name?: Reference;
  other?: Reference;
  number?: number;
}

type Chosen = [id: string | null, path: FieldPath];

function faultsAmong(
  library: Library,
  kind: 'trait' | 'monster' | 'hero' | 'runestone' | 'boat',
  choices: Chosen[],
): Fault[] {
  return choices.flatMap(([id, path], index): Fault[] => {
    if (id === null) return [];
    const [record, name] = [library.get(kind, id), { kind, id }];
    const earlier = choices.slice(0, index).flatMap(([each]) => each ?? []);
    if (!record) return [{ type: 'gone', path }];
    if (kind !== 'runestone' && earlier.includes(id)) return [{ type: 'twice', path, name }];
    if ('trait' in record && record.trait === null) return [{ type: 'traitless', path, name }];
    const other = kind === 'trait' ? earlier.find((each) => areOpposed(library, each, id)) : undefined;
    return other === undefined ? [] : [{ type: 'opposed', path, name, other: { kind, id: other } }];
  });
}

const listed = (ids: readonly (string | null)[], path: FieldPath): Chosen[] =>
  ids.map((id, index) => [id, [...path, index]]);

const crowding = ({ length }: readonly unknown[], number: number, path: FieldPath): Fault[] =>
  length > number ? [{ type: 'tooMany', path, number }] : [];

/** Blames the `suspect`, or else the choice at which the running total last passes the limit. The dearest is named too. */
function overrun({ lines, total, limit }: Points, suspect: FieldPath): Fault[] {
  if (total <= limit) return [];
  let sum = total;
  const line =
    lines.find(({ path }) => path.join() === suspect.join()) ??
    lines.findLast(({ points }) => (sum -= points) <= limit) ??
    lines[0];
  const dearest = lines.toSorted((first, second) => second.points - first.points)[0];
  const named = ({ type, id }: PointLine): Reference => ({ kind: type === 'floor' ? 'monster' : type, id });
  return [
    {
      type: 'overLimit',
      path: line?.path ?? [],
      number: total - limit,
      ...(line && { name: named(line) }),
      ...(dearest && dearest !== line && { other: named(dearest) }),
    },
  ];
}

/** A side with none can be played. `suspect` is the choice that is known to have taken it over the limit. */
export function faultsOf(reckoner: Reckoner, design: Design, suspect: FieldPath = []): Fault[] {
  const { library } = reckoner;
  const { name, primary, secondary, armies, heroes, boat } = design;
  const faults: Fault[] = [];
  if (name.trim() === '') faults.push({ type: 'unnamed', path: ['name'] });
  if (primary === null) faults.push({ type: 'noPrimary', path: ['primary'] });
  if (secondary.length < sideSizes.secondary || secondary.includes(null))
    faults.push({ type: 'noSecondary', path: ['secondary'] });
  return [
    ...faults,
    ...crowding(secondary, sideSizes.secondary, ['secondary']),
    ...faultsAmong(library, 'trait', [[primary, ['primary']], ...listed(secondary, ['secondary'])]),
    ...crowding(armies, sideSizes.armies, ['armies']),
    ...faultsAmong(
      library,
      'monster',
      armies.map(({ monster }, index) => [monster, ['armies', index, 'monster']]),
    ),
    ...armies.flatMap(({ monster, runestones }, index): Fault[] => {
      const path = ['armies', index, 'runestones'];
      if (monster === null && runestones.length > 0) return [{ type: 'strayStones', path }];
      return [
        ...crowding(runestones, sideSizes.runestones, path),
        ...faultsAmong(library, 'runestone', listed(runestones, path)),
      ];
    }),
    ...crowding(heroes, sideSizes.heroes, ['heroes']),
    ...faultsAmong(library, 'hero', listed(heroes, ['heroes'])),
    ...faultsAmong(library, 'boat', [[boat, ['boat']]]),
    ...overrun(pointsOf(reckoner, design), suspect),
  ];
}

type Blanks = Record<'name' | 'other' | 'number', string | number>;

const inEnglish = (phrase: keyof typeof faultPhrases, blanks: Blanks): string =>
  faultPhrases[phrase].replace(/\{(\w+)\}/g, (_blank, key: keyof Blanks) => String(blanks[key]));

export function describeFault(library: Library, { type, name, other, number = 0 }: Fault, say = inEnglish): string {
  const named = (record: Reference | undefined): string =>
    (record && library.summary(record.kind, record.id)?.name) ?? '?';
  const blanks = { name: named(name), other: named(other), number };
  return type === 'overLimit' && other ? `${say(type, blanks)} ${say('dearest', blanks)}` : say(type, blanks);
}
