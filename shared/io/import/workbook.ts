import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { refusePast, Unreadable } from './limits';
import type { OpenedText } from './open-file';

/** Each sheet that holds anything, as the tab-separated text that copying its cells would give. */
export async function sheetsOf(bytes: Uint8Array, fileName: string): Promise<OpenedText[]> {
  const sheets = await readSheets(bytes);
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length === 0) throw new Unreadable('This workbook has nothing in it.');
  return filled.map(({ sheet, data }) => {
    const rows = data.map((cells) => cells.map(cellText));
    // A lone sheet is seldom renamed from "Sheet1", so its file names it better.
    const name = filled.length > 1 ? sheet.replace(/[/\\]/g, ' ') : fileName.replace(/\.\w+$/, '');
    return { fileName: `${name}.tsv`, sheet, text: Papa.unparse(rows, { delimiter: '\t', newline: '\n' }) };
  });
}

function cellText(cell: unknown): unknown {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : cell;
}

async function readSheets(bytes: Uint8Array): ReturnType<typeof readWorkbook<number>> {
  try {
    return await readWorkbook(uncompressed(bytes));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('This workbook is damaged or has a password. Save it again, or copy its cells.');
  }
}

/** The library would unpack any size, and would do it in workers that the page's security policy forbids. */
function uncompressed(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      refusePast('unpacked', (size += originalSize), 'bytes once unpacked');
      return true;
    },
  });
  for (const part of Object.values(parts)) refusePast('cells', areaOf(strFromU8(part, true)), 'cells');
  return zipSync(parts, { level: 0, mtime: '2000-01-01' });
}

/** The cells from A1 to a sheet's furthest values. The library fills in every one, however few are used. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/\br="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}
