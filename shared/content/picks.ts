/* Typed lists such as `1-4,1-4,10,11`. Each record is as likely as any other, so naming one twice doubles its odds. */
import type { PicksField } from '../fields/field.ts';
import { findRecord, numberOf } from './library.ts';
import type { Library } from './library.ts';
import { kinds } from './records.ts';
import type { Kind } from './records.ts';

const mostPicks = 10_000;
const range = /^(\d+)\s*[-–—~〜−]\s*(\d+)$/;

/** A record's id, null for nothing, or what was typed with the reason that it names no record. */
type Pick = string | null | { typed: string; fault: string };

function picksIn(library: Library, field: PicksField, typed: string): Pick[] {
  const kind = field.to as Kind;
  const { noun, plural, firstNumber = 1 } = kinds[kind];
  const text = typed.normalize('NFKC');
  const wrong = (fault: string): Pick[] => [{ typed, fault }];
  if (text.startsWith('@')) return [text.slice(1).toLowerCase()];
  if (/^[-–−]1$/.test(text)) return field.offersNone ? [null] : wrong(`There is no ${noun} number -1.`);
  const list = library.list(kind);
  const [, from, to] = range.exec(text) ?? /^((\d+))$/.exec(text) ?? [];
  if (from === undefined) {
    const named = findRecord(library, kind, text);
    if (!named && /^\d+[-/.]\p{L}{3}$|^\p{L}{3}-\d+$|^\d+([-/.])\d+\1\d+$/u.test(text))
      return wrong(`A spreadsheet has made a date, ${typed}, of a range. Write it with a long dash, as in 1–4.`);
    return named ? [named.id] : wrong(`“${typed}” is not a number, a range such as 10-14, or the name of any ${noun}.`);
  }
  const [first, last] = [Number(from) - firstNumber, Number(to) - firstNumber];
  if (first > last) return wrong(`The range ${typed} is reversed. Write ${to}-${from}.`);
  if (first >= 0 && last < list.length) return list.slice(first, last + 1).map(({ id }) => id);
  const extent = list.length > 0 ? `The ${plural} run from ${firstNumber} to ${list.length - 1 + firstNumber}.` : '';
  return wrong(`There is no ${noun} number ${first < 0 ? from : to}. ${extent}`.trim());
}

function readPicks(library: Library, field: PicksField, text: string): Pick[] {
  if (text === '') return [];
  const picks: Pick[] = [];
  for (const typed of text.split(/[,，、;\n]/).map((each) => each.trim())) {
    const more = typed === '' ? [] : picksIn(library, field, typed);
    if (picks.length + more.length > mostPicks)
      return [{ typed: text, fault: 'With its ranges written out, a list can have at most 10,000 entries.' }];
    for (const pick of more) picks.push(pick);
  }
  return picks;
}

/** What can be drawn from the list. Null is nothing. */
export function pickedIds(library: Library, field: PicksField, text: string): (string | null)[] {
  return readPicks(library, field, text).filter((pick) => pick === null || typeof pick === 'string');
}

export function faultInPicks(library: Library, field: PicksField, text: string): string | undefined {
  const picks = readPicks(library, field, text);
  if (picks.length === 0) return field.blank ? undefined : 'This needs to be filled in.';
  for (const pick of picks) {
    if (typeof pick === 'string' && !library.summary(field.to as Kind, pick))
      return `The ${kinds[field.to as Kind].noun} @${pick} is gone.`;
    if (typeof pick === 'object' && pick) return pick.fault;
  }
  return undefined;
}

/** With ids, so that it outlasts reordering. */
export function storedPicks(library: Library, field: PicksField, text: string, target = (id: string) => id): string {
  return readPicks(library, field, text)
    .map((pick) => (pick === null ? '-1' : typeof pick === 'string' ? `@${target(pick)}` : pick.typed))
    .join();
}

/** With today's numbers, and a range for each run of three or more. */
export function shownPicks(library: Library, field: PicksField, text: string, [dash, comma] = ['-', ',']): string {
  const kind = field.to as Kind;
  const parts: (string | { first: number; last: number })[] = [];
  for (const pick of readPicks(library, field, text)) {
    const record = typeof pick === 'string' && library.summary(kind, pick);
    const [number, run] = [record ? numberOf(library, kind, record) : NaN, parts.at(-1)];
    if (!record) parts.push(pick === null ? '-1' : typeof pick === 'string' ? `@${pick}` : pick.typed);
    else if (typeof run === 'object' && run.last === number - 1) run.last = number;
    else parts.push({ first: number, last: number });
  }
  return parts
    .map((part) =>
      typeof part === 'string'
        ? part
        : [...new Set([part.first, part.last])].join(part.last > part.first + 1 ? dash : comma),
    )
    .join(comma);
}
