import type { Summary } from '#shared/content/records.ts';

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const folded = new WeakMap<Summary, string>();

/** The places in `list` of the records whose name holds the text, or whose number it is. */
export function search(list: readonly Summary[], text: string, most = Infinity): number[] {
  const wanted = fold(text.trim());
  const numbered = Number(wanted) - 1;
  const found: number[] = [];
  for (let index = 0; index < list.length && found.length < most; index++) {
    const summary = list[index]!;
    let name = folded.get(summary);
    if (name === undefined) folded.set(summary, (name = fold(summary.name)));
    if (index === numbered || name.includes(wanted)) found.push(index);
  }
  return found;
}
