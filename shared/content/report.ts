import type { FieldPath } from '../fields/field.ts';

/** How a check tells of a problem in the record that it was given. It is an error unless said otherwise. */
export type Report = (path: FieldPath, detail: string, severity?: 'error' | 'warning') => void;
