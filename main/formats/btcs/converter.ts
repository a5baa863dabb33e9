/* What items, spells and monsters share, from the files' values to records and back. Going back keeps what fits. */
import { clamp } from '#shared/clamp.ts';
import type { Kind, RecordOf } from '#shared/content/records.ts';
import { dieSides } from './layout.ts';
import type { Note, Numbering, Series } from './numbering.ts';

/** Converts one entry, and reports the numbers in it that stand for nothing. */
export interface Converter<K extends Kind, Entry> {
  toRecord(entry: Entry, numbering: Numbering, note: Note): Partial<RecordOf<K>>;
  toEntry(record: RecordOf<K>, numbering: Numbering): Entry;
}

export function among<T>(list: readonly T[], index: number, what: string, note: Note): T {
  if (index < 0 || index >= list.length) note(`its ${what} is number ${index}, which is not one of the original’s`);
  return list[index] ?? list[0]!;
}

export function referred(numbering: Numbering, series: Series, index: number, note: Note): string | null {
  const id = numbering.idOf(series, index);
  if (id === undefined) note(`it names ${series} ${index}, which is not there`);
  return id ?? null;
}

export const placeIn = (list: readonly unknown[], value: unknown): number => Math.max(0, list.indexOf(value));
export const numberFor = (numbering: Numbering, series: Series, id: string | null): number =>
  Number((id === null ? undefined : numbering.keyOf(series, id)) ?? -1);
export const feet = (tens: number): number => clamp(tens, 1, 9) * 10;

/** The same dice if the files can hold them, and otherwise those with the nearest mean. */
export function diceFor(formula: string): string {
  const [, count = '0', sides = '0', more = '0'] = /^(?:(\d*)d(\d+))?([-+]?\d+)?/i.exec(formula.replace(/\s/g, ''))!;
  const mean = (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(more) || 2.5;
  const options = [Number(sides), ...dieSides]
    .filter((each) => dieSides.includes(each))
    .map((each) => ({ each, dice: clamp(Math.round((2 * mean) / (each + 1)), 1, 32) }));
  const gap = ({ each, dice }: (typeof options)[number]): number => Math.abs((dice * (each + 1)) / 2 - mean);
  const { each, dice } = options.sort((first, second) => gap(first) - gap(second))[0]!;
  return `${dice}d${each}`;
}

export const wholeIn = (formula: string): number => Number(/-?\d+/.exec(formula)?.[0] ?? 0);
