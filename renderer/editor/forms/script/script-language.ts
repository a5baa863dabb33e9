/* Colours and completion for a script as text. */
import {
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Decoration, MatchDecorator, ViewPlugin } from '@codemirror/view';
import type { Notation } from '#shared/content/notation/plain-values.ts';
import { expectedAfter } from '#shared/content/notation/script-text.ts';
import { writeValue } from '#shared/content/notation/writing.ts';
import type { Kind } from '#shared/content/records.ts';
import { stepField } from '#shared/content/script/script.ts';
import { isFormulaLike } from '#shared/fields/field.ts';
import type { Field } from '#shared/fields/field.ts';
import { search } from '../../records/search.ts';
import { completePath } from '../formula/completion.ts';

const tokens = new MatchDecorator({
  regexp: /(^\s*(?:if\s+)?\w+)|("(?:[^"\\]|\\.)*")|(\b\w+:)/g,
  decoration: ([, word, text]) =>
    Decoration.mark({ class: word ? 'formula-keyword' : text ? 'formula-number' : 'formula-name' }),
});

export const scriptColours = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(change) {
      this.marks = tokens.updateDeco(change, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** Offers what can follow at once. */
function leadingOn(label: string, insert: string, detail: string): Completion {
  return {
    label,
    detail,
    apply(view, _completion, from, to) {
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.complete',
      });
      startCompletion(view);
    },
  };
}

const blockWords: Completion[] = [
  { label: 'else', detail: 'Otherwise' },
  { label: 'end', detail: 'Ends an if or a choose' },
  leadingOn('option', 'option ', 'One of the choices'),
];

function valuesOf(notation: Notation, field: Field, typed: string, isBare: boolean): Completion[] {
  switch (field.kind) {
    case 'variant':
      return Object.entries(field.options).map(([type, { label, fields }]) =>
        Object.keys(fields).length === 0
          ? { label: type, detail: label }
          : leadingOn(type, type + (isBare ? ' ' : '('), label),
      );
    case 'reference':
      return search(notation.vocabulary.library.list(field.to as Kind), typed.replace(/^"/, ''), 200).map(
        ({ id, name }) => ({ label: name, apply: writeValue(notation, field, id) }),
      );
    case 'choice':
      return Object.entries(field.options).map(([label, detail]) => ({ label, detail }));
    case 'boolean':
      return [{ label: 'yes' }, { label: 'no' }];
    case 'list':
    case 'group':
      return typed === ''
        ? [leadingOn(field.kind === 'list' ? '[' : '(', field.kind === 'list' ? '[' : '(', field.label)]
        : [];
    default:
      return [];
  }
}

export function completeScript(notation: Notation, context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const expected = before.trim() === '' && !context.explicit ? undefined : expectedAfter(notation, before);
  if (!expected) return null;
  const { from, value, keys = {} } = expected;
  const typed = before.slice(from);
  const isInFormula = value && (isFormulaLike(value) || (value.kind === 'message' && /\{[^}]*$/.test(typed)));
  if (isInFormula && typed !== '')
    return completePath(
      notation.vocabulary.namesFor(value),
      context,
      line.from + from + typed.lastIndexOf(value.kind === 'message' ? '{' : '\n') + 1,
    );
  const options = [
    ...(value === stepField ? blockWords : []),
    ...(value ? valuesOf(notation, value, typed, /^\s*(if\s+)?$/i.test(before.slice(0, from))) : []),
    ...Object.entries(keys)
      .filter(([key]) => !before.includes(`${key}:`))
      .map(([key, { label }]) => ({ ...leadingOn(`${key}:`, `${key}: `, label), boost: -20 })),
  ];
  return { from: line.from + from, options };
}
