import type { Given, ReferenceField } from '../../fields/field.ts';
import { mapFields, visitFields } from '../../fields/walk.ts';
import type { Placement } from '../grid.ts';
import type { Library } from '../library.ts';
import type { Point } from '../maps/regions.ts';
import { kinds } from '../records.ts';
import type { RecordOf } from '../records.ts';
import { everyStep, makeStep } from './script.ts';
import type { Step } from './script.ts';

export type Parameter = Given | 'number' | 'text';

const numberBlank = /placement\.number/gi;
const textBlank = /\{\s*placement\s*\}/gi;

/** A special and those that it calls, at any remove. */
export function withCallees(library: Library, id: string): RecordOf<'special'>[] {
  const specials: RecordOf<'special'>[] = [];
  const ids = new Set([id]);
  for (const each of ids) {
    const special = library.get('special', each);
    if (!special) continue;
    specials.push(special);
    for (const [, step] of everyStep(special.script)) if (step.type === 'call' && step.special) ids.add(step.special);
  }
  return specials;
}

/** What a special, and those that it calls, take from the square that it is placed on, and whether each is needed. */
export function parametersOf(library: Library, id: string): Map<Parameter, boolean> {
  const found = new Map<Parameter, boolean>();
  for (const special of withCallees(library, id)) {
    visitFields(kinds.special.fields, special, (field, value) => {
      if (field.kind === 'reference' && field.given && value === null) {
        found.set(field.given, found.get(field.given) === true || !field.optional);
      }
      if (field.kind !== 'formula' && field.kind !== 'message') return;
      if ((value as string).match(numberBlank)) found.set('number', false);
      if (field.kind === 'message' && (value as string).match(textBlank)) found.set('text', false);
    });
  }
  return found;
}

/** A special as it runs from one square, with what that square gives it written in. */
export function scriptOn(special: RecordOf<'special'>, placed: Placement | undefined): Step[] {
  if (!placed) return special.script;
  const { script } = mapFields(kinds.special.fields, special, (field, value) => {
    if (field.kind === 'reference' && field.given && field.given !== 'to') return value ?? placed[field.given];
    if (field.kind === 'group' && (field.fields.map as ReferenceField | undefined)?.given)
      return (value as Point).map === null ? placed.to : value;
    if (field.kind === 'formula') return (value as string).replace(numberBlank, String(placed.number));
    return field.kind === 'message' ? (value as string).replace(textBlank, () => placed.text) : value;
  });
  return placed.once ? [...script, makeStep('clearSpecial')] : script;
}
