/* An apostrophe in front keeps a spreadsheet from misreading text. */
/** What a spreadsheet would take for a formula, a date, a time or a truth, or would respell as a number. */
const misread =
  /^\s*[-+=@]|^[\t\r]|^[\s$(]*\d[\d\s.,:/%)-]*(e[-+]?\d+|[ap]m)?$|^(true|false)$|^(\d+[-\s])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-\s]\d+$/i;

const isGuarded = (text: string): boolean =>
  misread.test(text.replace(/^'+/, '')) && !isPlainNumber(text.replace(/^'+/, ''));

export const isPlainNumber = (text: string): boolean => /^-?[\d.]{1,15}$/.test(text) && String(Number(text)) === text;

export const guarded = (text: string): string => (isGuarded(text) ? `'${text}` : text);
export const unguarded = (text: string): string => (text.startsWith("'") && isGuarded(text) ? text.slice(1) : text);
