import type { Given } from '../../fields/field.ts';
import { visitFields } from '../../fields/walk.ts';
import type { Library } from '../library.ts';
import { kinds } from '../records.ts';
import type { RecordOf } from '../records.ts';
import { everyStep } from './script.ts';

export type Parameter = Given | 'number' | 'text';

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
      if (/placement\.number/i.test(value as string)) found.set('number', false);
      if (field.kind === 'message' && /\{\s*placement\s*\}/i.test(value as string)) found.set('text', false);
    });
  }
  return found;
}
