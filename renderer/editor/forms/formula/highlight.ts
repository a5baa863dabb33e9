import { Decoration } from '@codemirror/view';
import type { DecorationSet } from '@codemirror/view';
import { scanPaths } from '#shared/formula/rename.ts';
import { formulaLimits, functions } from '#shared/formula/syntax.ts';
import type { Span } from '#shared/formula/syntax.ts';

const keyword = new RegExp(`^(?:and|or|not|${Object.keys(functions).join('|')})$`, 'i');
const dice = /(?<![\p{L}_])\d*d\d+|(?<=[)}\d])d(?=[({])/giu;
const number = /\d+(?:\.\d+)?%?/g;

/** Colours for dice, names, keywords and numbers, and a mark under the mistake. */
export function decorationsFor(whole: string, mistake: Span | undefined): DecorationSet {
  const text = whole.slice(0, formulaLimits.characters);
  const spans: (Span & { style: string })[] = [];
  const claim = (start: number, end: number, style: string): void => {
    if (!spans.some((span) => span.start < end && start < span.end)) spans.push({ start, end, style });
  };
  const paths = scanPaths(text).filter(({ start }) => !/[\d)}]/.test(text[start - 1] ?? ''));
  for (const { start, end } of paths) claim(start, end, keyword.test(text.slice(start, end)) ? 'keyword' : 'name');
  for (const { 0: found, index } of text.matchAll(/\b(?:and|or|not)\b/gi))
    claim(index, index + found.length, 'keyword');
  for (const { 0: found, index } of text.matchAll(dice)) claim(index, index + found.length, 'dice');
  for (const { 0: found, index } of text.matchAll(number)) claim(index, index + found.length, 'number');
  if (mistake && whole.length > 0) {
    // A mistake at the very end has no character of its own.
    const start = Math.min(mistake.start, whole.length - 1);
    spans.push({ start, end: Math.min(whole.length, Math.max(mistake.end, start + 1)), style: 'mistake' });
  }
  return Decoration.set(
    spans.map(({ start, end, style }) => Decoration.mark({ class: `formula-${style}` }).range(start, end)),
    true,
  );
}
