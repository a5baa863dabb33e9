import type { InjectionKey, Ref } from 'vue';
import type { Point } from '#shared/content/maps/regions.ts';
import { isPlain } from '#shared/content/notation/plain-values.ts';
import type { Notation } from '#shared/content/notation/plain-values.ts';
import { applies } from '#shared/fields/field.ts';
import type { Field, FieldPath, Fields, GroupField, ReferenceField } from '#shared/fields/field.ts';
import { isInitial, valueAt } from '#shared/fields/walk.ts';
import type { MenuEntry } from '../../shell/menu-entry.ts';

/** What the rows of one script share. Places are paths from the script. */
export interface ScriptEditing {
  /** Of the script, from its record. */
  readonly path: FieldPath;
  /** The step whose fields are on show. */
  readonly opened: Ref<FieldPath | undefined>;
  readonly dragged: Ref<FieldPath | undefined>;
  /** Where the dragged step would go. */
  readonly gap: Ref<FieldPath | undefined>;
  /** Asks which step or pattern. */
  add(gap: FieldPath): Promise<void>;
  onKey(event: KeyboardEvent, place: FieldPath): unknown;
  menuOf(place: FieldPath): MenuEntry[][];
  remove(place: FieldPath): Promise<void>;
}

export const scriptEditingKey: InjectionKey<ScriptEditing> = Symbol('script editing');

export const isSamePlace = (first: FieldPath | undefined, second: FieldPath): boolean =>
  first?.join() === second.join();

/** A step's values in a few words. */
export function inBrief(notation: Notation, fields: Fields, values: object): string {
  const words = (field: Field, value: unknown): string => {
    if (field.kind === 'list') return (value as unknown[]).map((entry) => words(field.of, entry)).join('; ');
    if (field.kind === 'variant') {
      const { label, fields: inner } = field.options[(value as { type: string }).type]!;
      return [label, inBrief(notation, inner, value as object)].filter(Boolean).join(': ');
    }
    if (field.kind === 'group')
      return field.isPlace
        ? placeInWords(notation, field, value as Point)
        : inBrief(notation, field.fields, value as object);
    if (field.kind === 'reference' && value === null)
      return field.blank?.toLowerCase() ?? `no ${field.label.toLowerCase()}`;
    if (field.kind === 'choice') return field.options[value as string]!.toLowerCase();
    return isPlain(field) ? notation.write(field, value) : '';
  };
  return Object.entries(fields)
    .flatMap(([key, field], index) => {
      const value = valueAt(values, [key]);
      if (!applies(field, values) || (index > 0 && isInitial(field, value) && key !== 'amount' && key !== 'is'))
        return [];
      if (field.kind === 'boolean') return `${value ? '' : 'not '}${field.label.toLowerCase()}`;
      return index === 0 || field.kind === 'variant'
        ? words(field, value)
        : `${field.label.toLowerCase()} ${words(field, value)}`;
    })
    .filter(Boolean)
    .join(' · ');
}

function placeInWords(notation: Notation, { fields }: GroupField, { map, x, y, facing, from }: Point): string {
  const { blank = 'No map', given } = fields.map as ReferenceField;
  if (map === null && given) return blank.toLowerCase();
  if (from === 'here') return x === 0 && y === 0 ? 'this square' : `${x}, ${y} from this square`;
  return `${map === null ? blank.toLowerCase() : notation.nameOf('map', map)} ${x}, ${y}${facing ? ` facing ${facing}` : ''}`;
}
