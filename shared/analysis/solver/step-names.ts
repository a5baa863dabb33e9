import type { Placement } from '../../content/grid.ts';
import { conditions, offerConditions } from '../../content/script/conditions.ts';
import type { Condition, OfferCondition } from '../../content/script/conditions.ts';
import type { Access, Resource } from '../../content/script/define.ts';
import { stepKinds } from '../../content/script/script.ts';
import type { Step } from '../../content/script/script.ts';
import { allSubjects } from '../../content/vocabulary.ts';
import type { Meaning, Vocabulary } from '../../content/vocabulary.ts';
import type { Variant } from '../../fields/field.ts';
import { visitFields } from '../../fields/walk.ts';
import { resolvePath } from '../../formula/names.ts';
import { parseFormula } from '../../formula/parse.ts';
import { attempt, FormulaError, pathsIn } from '../../formula/syntax.ts';
import type { Expression } from '../../formula/syntax.ts';

// What a step or a condition depends on, read from its definition.

export type Instruction = Step | Condition | OfferCondition;

export interface Named {
  kind: string;
  /** Null is the placement's where `isGiven`, and otherwise every one. */
  id: string | null;
  isGiven: boolean;
}

/** A reference matters to the solver only in a step that declares the resource which it names. */
const resourceOfKind: Record<string, Resource> = {
  flag: 'flags',
  counter: 'counters',
  item: 'items',
  monster: 'members',
  hero: 'members',
  quest: 'quests',
  city: 'sides',
  side: 'sides',
};

const definitions: Record<string, Variant & Access> = { ...stepKinds, ...conditions, ...offerConditions };

export const readsOf = ({ type }: Instruction): Resource[] => definitions[type]?.reads ?? [];
export const writesOf = ({ type }: Instruction): Resource[] => definitions[type]?.writes ?? [];

/** A step's conditions, or else the step itself. */
export function partsOf(step: Step): Instruction[] {
  return step.type === 'if' ? [step.condition] : step.type === 'choose' ? step.choices.map(({ when }) => when) : [step];
}

export const isCondition = ({ type }: Instruction): boolean => !Object.hasOwn(stepKinds, type);

/** With no price, or one of 0, the spell is not offered. */
export const isCastAtOnce = ({ price }: Extract<Step, { type: 'cast' }>): boolean => Number(price) === 0;

/** With shorthands written out. A formula with a mistake gives 0 in play, and so means nothing. */
export function meaningsIn(vocabulary: Vocabulary, formula: string | Expression, seen = new Set<string>()): Meaning[] {
  const names = vocabulary.names([...allSubjects, 'script']);
  const found = attempt(() =>
    pathsIn(typeof formula === 'string' ? parseFormula(formula) : formula).map((path) => resolvePath(names, path)),
  );
  return (found instanceof FormulaError ? [] : found).flatMap((meaning) => {
    if (meaning.type !== 'shorthand') return [meaning];
    if (seen.has(meaning.id)) return [];
    return meaningsIn(vocabulary, vocabulary.library.get('shorthand', meaning.id)?.formula ?? '', seen.add(meaning.id));
  });
}

/** Steps whose formulas and dice decide where the party gets to, and not just its gold or its wounds. */
export const isDecisive = (part: Instruction): boolean =>
  isCondition(part) || ['count', 'giveItem', 'shift', 'spin'].includes(part.type);

export function formulasOf(part: Instruction): string[] {
  const found: string[] = [];
  visitFields(definitions[part.type]!.fields, part, (field, value) => {
    if (field.kind === 'formula') found.push(value as string);
  });
  return found;
}

/** The flags and counters that its deciding formulas read. */
export function namedByFormulas(vocabulary: Vocabulary, part: Instruction): Named[] {
  return (isDecisive(part) ? formulasOf(part) : [])
    .flatMap((text) => meaningsIn(vocabulary, text))
    .flatMap((meaning) => (meaning.type === 'memory' ? [{ kind: meaning.kind, id: meaning.id, isGiven: false }] : []));
}

export function referencesIn(part: Instruction): Named[] {
  const found: Named[] = [];
  visitFields(definitions[part.type]!.fields, part, (field, value) => {
    if (field.kind === 'reference')
      found.push({ kind: field.to, id: value as string | null, isGiven: value === null && Boolean(field.given) });
  });
  return found;
}

export function namedByFields(part: Instruction): Named[] {
  const touched = [...readsOf(part), ...writesOf(part)];
  // Whether everyone carries a thing depends on how many they are.
  const members = part.type === 'allCarrying' ? ['hero', 'monster'] : [];
  return [
    ...members.map((kind) => ({ kind, id: null, isGiven: false })),
    ...referencesIn(part).filter(
      ({ kind }) => touched.includes(resourceOfKind[kind]!) && (kind !== 'side' || /relation/i.test(part.type)),
    ),
  ];
}

export const idOfNamed = ({ kind, id, isGiven }: Named, placement: Placement | undefined): string | null =>
  isGiven ? (placement?.[kind as 'item' | 'monster' | 'flag' | 'city'] ?? null) : id;
