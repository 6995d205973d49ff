import Papa from 'papaparse';

/** Apostrophes are included so that text which already begins with one survives the trip back. */
export const FORMULA = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/;

/** CSV in which no text can run as a spreadsheet formula. The byte-order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  // A spreadsheet set to another separator would start a new cell, and so a formula, at an unquoted one.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return `\uFEFF${Papa.unparse([...rows], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
