/* The marks in a monster's messages and description. Anything else in angle brackets is plain text. */
import { normalName } from '../formula/suggest.ts';
import { lazily } from '../lazily.ts';

const tag = /\[([^[\]]*)\]/g;

/** The messages that `<>` parts, of which one is shown. */
export function alternativesIn(text: string): string[] {
  return text
    .split('<>')
    .map((each) => each.trim())
    .filter(Boolean);
}

/** One pass, so that a name with a tag or a `<br>` in it stays as it is. */
export function withTags(message: string, values: Readonly<Record<string, string>>): string {
  return message.replace(new RegExp(`${tag.source}|<br\\s*/?>`, 'gi'), (whole, name?: string) => {
    if (name === undefined) return '\n';
    return Object.hasOwn(values, normalName(name)) ? values[normalName(name)]! : whole;
  });
}

export function faultInTags(text: string, offered: readonly string[]): string | undefined {
  const unknown = [...text.matchAll(tag)].find(([, name]) => !offered.includes(normalName(name!)));
  return (
    unknown &&
    `${unknown[0]} will be printed as it is. This message offers ${offered.map((each) => `[${each}]`).join(', ')}.`
  );
}

export const pageSize = { columns: 54, lines: 6 } as const;
/** The last two columns are kept for punctuation, which may not begin a line. */
const textColumns = pageSize.columns - 2;

const wide = '\\p{sc=Han}\\u3000-\\u30ff\\uac00-\\ud7a3\\uff01-\\uff60\\p{Emoji_Presentation}';
const wideLetter = new RegExp(`[${wide}]`, 'u');
const closing = /^[.,;:!?)\]”’…、。，．！？」』）ー]+$/u;
const letters = lazily(() => new Intl.Segmenter());
const lettersOf = (text: string): string[] => Array.from(letters().segment(text), ({ segment }) => segment);
const widthOf = (text: string): number =>
  lettersOf(text).reduce((sum, each) => sum + (wideLetter.test(each) ? 2 : 1), 0);

function linesOf(paragraph: string): string[] {
  const lines = [''];
  const words = paragraph.match(new RegExp(`[${wide}]\\p{M}*| +|[^ ${wide}]+`, 'gu')) ?? [];
  for (const word of words.flatMap((each) => (widthOf(each) > textColumns ? lettersOf(each) : each))) {
    const room = closing.test(lettersOf(word).at(-1)!) ? pageSize.columns : textColumns;
    if (widthOf(lines.at(-1)! + word) <= room) lines[lines.length - 1] += word;
    else lines.push(word.trim());
  }
  return lines.map((line) => line.trimEnd());
}

/** A description as the catalogue shows it: pages of lines. */
export function pagesOf(description: string): string[][] {
  return description.split(/<p>/i).flatMap((part) => {
    const lines =
      part.trim() === ''
        ? []
        : part
            .trim()
            .split(/\r?\n|<br\s*\/?>/i)
            .flatMap(linesOf);
    const count = Math.ceil(lines.length / pageSize.lines);
    return Array.from({ length: count }, (_, page) => lines.slice(page * pageSize.lines, (page + 1) * pageSize.lines));
  });
}
