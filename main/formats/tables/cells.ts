/* From what a spreadsheet holds to the text of a value. */
import { Refusal } from '#shared/content/refusal.ts';
import type { Field } from '#shared/fields/field.ts';
import { lazily } from '#shared/lazily.ts';
import type { Cell, Table } from './table.ts';

const grouped = /^([-+]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** A number with thousands marked, or a decimal comma, as the formula language writes it. Other text is left alone. */
function plainNumber(text: string, { decimalMark }: Table, isWhole: boolean): string {
  const [, whole, mark, fraction] = grouped.exec(text) ?? [];
  // Spreadsheets cut a long number to six digits when they write it this way.
  if (/^-?\d([.,]\d+)?e\+?\d{1,2}$/i.test(text)) {
    if (/[.,]\d{4}[1-9]/.test(text))
      throw new Refusal(
        `The spreadsheet has rounded this to “${text}”. Format the cell as a number, and save it again.`,
      );
    return Number(text.replace(',', '.')).toLocaleString('en', { useGrouping: false });
  }
  if (!whole) return text.replace(/^([-+]?\d+),(\d+\s*%?)$/, '$1.$2');
  const couldBeDecimal = !fraction && /^[-+]?\d+[.,]\d{3}$/.test(text);
  if (couldBeDecimal && !isWhole && mark === '.' && decimalMark !== ',') return text;
  if (couldBeDecimal && (isWhole ? mark === (decimalMark ?? '.') : decimalMark !== '.')) {
    throw new Refusal(
      `“${text}” could be ${text.replace(mark!, '')} or ${Number(text.replace(',', '.'))}. Write it without the “${mark}”, or with fewer decimals.`,
    );
  }
  return whole.replaceAll(mark!, '') + (fraction ? `.${fraction}` : '');
}

/** Outside brackets a comma can only be a decimal one. */
function withDecimalPoints(formula: string): string {
  let depth = 0;
  return formula.replace(/[([{]|[)\]}]|(?<=\d),(?=\d{1,2}(?!\d))/g, (sign) => {
    depth += '([{'.includes(sign) ? 1 : sign === ',' ? 0 : -1;
    return sign === ',' && depth === 0 ? '.' : sign;
  });
}

const inFull = lazily(() => new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 16 }));

export function textOfCell(cell: Cell | undefined, field: Field | undefined, table: Table): string {
  if (cell instanceof Date)
    throw new Refusal('The spreadsheet has made a date of this. Format the cell as text, and type it again.');
  if (typeof cell === 'number') return inFull().format(cell);
  const text = String(cell ?? '');
  if (field?.kind !== 'integer' && field?.kind !== 'formula') return text;
  const number = plainNumber(text.normalize('NFKC').trim().replace('−', '-'), table, field.kind === 'integer');
  if (field.kind === 'integer') return number.replace(/\.0+$/, '');
  return /^[-+]?[\d.]+\s*%?$/.test(number) ? number : withDecimalPoints(text.trim());
}
