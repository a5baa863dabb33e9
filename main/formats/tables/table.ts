/** A sheet as its file holds it. Only a workbook knows numbers, truths and dates from text. */
export interface Table {
  /** The file, and the sheet if there are several, for messages. */
  source: string;
  /** The sheet's name or the file's, which may name a kind of record. */
  name: string;
  rows: Cell[][];
  /** What the file's way of writing suggests for numbers written as text. */
  decimalMark?: '.' | ',';
}

export type Cell = string | number | boolean | Date | null;

export const isBlank = (cell: Cell | undefined): boolean =>
  cell == null || (typeof cell === 'string' && cell.trim() === '');
