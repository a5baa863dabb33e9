/* A special as text, a step to a line. `if` and `choose` open blocks that `end` closes. */
import type { FieldPath, Fields, GroupField, ListField, VariantField } from '../../fields/field.ts';
import { innerFields } from '../../fields/walk.ts';
import type { Span } from '../../formula/syntax.ts';
import type { Condition } from '../script/conditions.ts';
import { stepField, stepKinds } from '../script/script.ts';
import type { Step } from '../script/script.ts';
import type { Notation } from './plain-values.ts';
import { deepestNesting, NotationError, Reader } from './reading.ts';
import type { Expectation } from './reading.ts';
import { writeOperands } from './writing.ts';

const without = (fields: Fields, ...keys: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));

const conditionField = stepKinds.if!.fields.condition as VariantField;
const choiceField = (stepKinds.choose!.fields.choices as ListField).of as GroupField;

/** The fields of a choice, and of a step, that are not lists of steps. */
export const choiceFields = without(choiceField.fields, 'then');
export const newChoice = choiceField.initial as Extract<Step, { type: 'choose' }>['choices'][number];
export const ownFieldsOf = (type: string): Fields => without(stepKinds[type]!.fields, 'then', 'otherwise', 'choices');

export interface ScriptLine {
  text: string;
  /** The step that it begins, from the script. */
  path?: FieldPath;
}

export function scriptLines(
  notation: Notation,
  steps: readonly Step[],
  within: FieldPath = [],
  indent = '',
): ScriptLine[] {
  return steps.flatMap((step, index): ScriptLine[] => {
    const path = [...within, index];
    const line = (word: string, fields: Fields, values: object): string =>
      `${indent}${word} ${writeOperands(notation, fields, values)}`.trimEnd();
    const block = (list: Step[], ...keys: FieldPath): ScriptLine[] =>
      scriptLines(notation, list, [...path, ...keys], `${indent}  `);
    const end = { text: `${indent}end` };
    if (step.type === 'if') {
      const { condition, then, otherwise } = step;
      return [
        { text: line(`if ${condition.type}`, innerFields(conditionField, condition)!, condition), path },
        ...block(then, 'then'),
        ...(otherwise.length > 0 ? [{ text: `${indent}else` }, ...block(otherwise, 'otherwise')] : []),
        end,
      ];
    }
    const own = { text: line(step.type, ownFieldsOf(step.type), step), path };
    if (step.type !== 'choose') return [own];
    const options = step.choices.flatMap((choice, at) => [
      { text: line('option', choiceFields, choice), path: [...path, 'choices', at] },
      ...block(choice.then, 'choices', at, 'then'),
    ]);
    return [own, ...options, end];
  });
}

export function writeScript(notation: Notation, steps: readonly Step[]): string {
  return scriptLines(notation, steps)
    .map(({ text }) => text)
    .join('\n');
}

type Statement = Step | { type: 'else' } | { type: 'end' } | { type: 'option'; choice: typeof newChoice };

function readStatement(reader: Reader): Statement {
  const word = reader.take(/(?:else|end|option)\b/iy)?.toLowerCase() as 'else' | 'end' | 'option' | undefined;
  if (word === 'option') return { type: word, choice: { ...newChoice, ...reader.operands(choiceFields), then: [] } };
  if (word) return { type: word };
  const type = reader.typeOf(stepField);
  if (type === 'if') {
    const test = reader.typeOf(conditionField);
    const condition = { type: test, ...reader.operands(conditionField.options[test]!.fields) } as Condition;
    return { type, condition, then: [], otherwise: [] };
  }
  return { type, ...reader.operands(ownFieldsOf(type)), ...(type === 'choose' && { choices: [] }) } as Step;
}

/** What could come at the end of this much of a line. */
export function expectedAfter(notation: Notation, line: string): Expectation | undefined {
  const word = /^(\s*)(if\s+)?\w*$/i.exec(line);
  if (word) return { from: word[1]!.length + (word[2]?.length ?? 0), value: word[2] ? conditionField : stepField };
  const reader = new Reader(notation, line);
  try {
    readStatement(reader);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
  }
  return reader.expected;
}

/** Also gives where each step's line is, by its path joined with dots. Throws a NotationError. */
export function readScript(notation: Notation, text: string): { steps: Step[]; spans: Map<string, Span> } {
  interface Block {
    step?: Extract<Step, { type: 'if' | 'choose' }>;
    path: string;
    list?: Step[];
    listPath: string;
  }
  const steps: Step[] = [];
  const spans = new Map<string, Span>();
  const blocks: Block[] = [{ path: '', list: steps, listPath: '' }];

  function add(statement: Statement, span: Span): string | undefined {
    const block = blocks.at(-1)!;
    const { step, list } = block;
    if (statement.type === 'end') return step ? void blocks.pop() : 'There is no “if” or “choose” for this to end.';
    if (statement.type === 'else') {
      if (step?.type !== 'if' || list !== step.then) return '“else” belongs after an “if”, once.';
      Object.assign(block, { list: step.otherwise, listPath: `${block.path}.otherwise.` });
    } else if (statement.type === 'option') {
      if (step?.type !== 'choose') return '“option” belongs after a “choose”.';
      const path = `${block.path}.choices.${step.choices.push(statement.choice) - 1}`;
      spans.set(path, span);
      Object.assign(block, { list: statement.choice.then, listPath: `${path}.then.` });
    } else {
      if (!list) return 'After “choose” comes an “option”.';
      const path = `${block.listPath}${list.push(statement) - 1}`;
      spans.set(path, span);
      if (statement.type === 'if')
        blocks.push({ step: statement, path, list: statement.then, listPath: `${path}.then.` });
      if (statement.type === 'choose') blocks.push({ step: statement, path, listPath: '' });
    }
    return blocks.length > deepestNesting ? `Steps can nest at most ${deepestNesting} deep.` : undefined;
  }

  for (const { 0: line, index } of text.matchAll(/[^\s][^\n]*/g)) {
    const reader = new Reader(notation, line);
    const span = { start: index, end: index + line.length };
    try {
      const statement = readStatement(reader);
      reader.finish();
      const fault = add(statement, span);
      if (fault) reader.fail(fault, 0);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      const number = text.slice(0, index).split('\n').length;
      throw new NotationError(`Line ${number}: ${error.message}`, {
        start: index + error.span.start,
        end: index + error.span.end,
      });
    }
  }
  const open = blocks.at(-1)!;
  if (open.step) throw new NotationError(`This “${open.step.type}” has no “end”.`, spans.get(open.path)!);
  return { steps, spans };
}
