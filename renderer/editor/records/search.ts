import { tagsOf } from '#shared/content/kind.ts';
import type { Summary } from '#shared/content/records.ts';

export const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const folded = new WeakMap<Summary, string>();

/** The records whose name or tags hold every word of the text, or whose number it is. "#word" is a whole tag. */
export function search<S extends Summary>(list: readonly S[], text: string, most = Infinity, firstNumber = 1): S[] {
  const [plain = '', ...wantedTags] = fold(text)
    .split(/(?:^|\s)#(?=\S)/)
    .map((part) => part.trim());
  const words = plain.split(/\s+/);
  const numbered = plain === '' ? -1 : Number(plain) - firstNumber;
  const found: S[] = [];
  for (let index = 0; index < list.length && found.length < most; index++) {
    const summary = list[index]!;
    let name = folded.get(summary);
    if (name === undefined) folded.set(summary, (name = fold(`${summary.name} ${summary.tags}`)));
    let isMatch = true;
    for (const word of words) isMatch &&= name.includes(word);
    if (
      (isMatch || index === numbered) &&
      (wantedTags.length === 0 || wantedTags.every((tag) => tagsOf(summary).includes(tag)))
    )
      found.push(summary);
  }
  return found;
}
