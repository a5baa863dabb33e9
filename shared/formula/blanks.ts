/* Text with blanks in braces, such as "You have {counters.coins} coins, {leader}." */
/** Blanks that are filled with words. Any other is a formula. */
const wordBlanks = ['leader', 'answer', 'placement', 'god'] as const;

export type WordBlank = (typeof wordBlanks)[number];

/** A blank may hold braces of its own, as dice do. */
const blank = /\{((?:[^{}]|\{[^{}]*\})+)\}/;

export function wordBlankOf(inside: string): WordBlank | undefined {
  return wordBlanks.find((word) => word === inside.trim().toLowerCase());
}

/** Plain text at the even places, and what is inside each blank at the odd ones. */
export function splitBlanks(text: string): string[] {
  return text.split(blank);
}

export function formulasIn(text: string): string[] {
  return splitBlanks(text).filter((part, index) => index % 2 === 1 && !wordBlankOf(part));
}

export function mapFormulas(text: string, change: (formula: string) => string): string {
  const filled = (part: string): string => `{${wordBlankOf(part) ? part : change(part)}}`;
  return splitBlanks(text)
    .map((part, index) => (index % 2 === 0 ? part : filled(part)))
    .join('');
}
