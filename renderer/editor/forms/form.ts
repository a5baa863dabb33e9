import { inject } from 'vue';
import type { Component, InjectionKey, Ref } from 'vue';
import type { Problem } from '#shared/content/problems.ts';
import type { AnyRecord } from '#shared/content/records.ts';
import type { Field, FieldPath } from '#shared/fields/field.ts';

/** What the inputs of one record's form share. */
export interface Form {
  /** With `typing`, the edit joins the last one to the same field, until the field is left. */
  set(path: FieldPath, value: unknown, typing?: boolean): void;
  problemAt(path: FieldPath): Pick<Problem, 'detail' | 'severity'> | undefined;
  problemsWithin(path: FieldPath): Pick<Problem, 'path' | 'detail' | 'severity'>[];
}

export const formKey: InjectionKey<Form> = Symbol('form');

export function useForm(): Form {
  return inject(formKey)!;
}

/** Whether the field takes a whole row of the form. */
export function isWide(field: Field): boolean {
  return (
    ['message', 'list', 'keyed', 'group', 'variant'].includes(field.kind) ||
    (field.kind === 'text' && field.multiline === true)
  );
}

export interface InputProps {
  field: Field;
  value: unknown;
  path: FieldPath;
  unlabelled?: boolean;
}

export const fieldInputKey: InjectionKey<Component<InputProps>> = Symbol('field input');

/** Lists and groups hold inputs, and are inputs themselves. Handing the component down avoids an import cycle. */
export function useFieldInput(): Component<InputProps> {
  return inject(fieldInputKey)!;
}

/** The record that the form is for, where it is for one. */
export const formRecordKey: InjectionKey<Readonly<Ref<AnyRecord>>> = Symbol('record');
