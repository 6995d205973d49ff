import { expect, it } from 'vitest';
import { workbook } from '../../testing/workbook';
import { openFile } from './open-file';
import { readTables } from './tables/read-tables';

const TEXT = 'd6\tEncounter\r\n1–3\tNo encounter\r\n4–6\tCafé brigands';
const open = (name: string, bytes: Uint8Array, encoding?: string) =>
  openFile(new File([bytes], name), encoding);

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16 with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('opens %s without a question', async (_, bytes) => {
  expect(await open('a.csv', bytes)).toEqual({ texts: [{ fileName: 'a.csv', text: TEXT }] });
});

it.each([
  ['windows-1252', Buffer.from('Café', 'latin1')],
  ['utf-16le', Buffer.from('Café', 'utf16le')],
])('asks before it reads %s with no mark', async (encoding, bytes) => {
  expect(await open('a.csv', bytes)).toEqual({ needsEncoding: true });
  expect(await open('a.csv', bytes, encoding)).toMatchObject({ texts: [{ text: 'Café' }] });
});

it('reads each filled sheet of a workbook, named after the sheet', async () => {
  const rows = (text: string) => [
    ['d4', 'Result'],
    ['1-3', 'Nothing'],
    [4, text],
  ];
  const opened = await open('a.xlsx', workbook({ Fen: rows('Eels, "big"'), Spare: [], Moor: rows('Crows') }));
  const tables = opened.texts.flatMap(({ text, fileName }) => readTables(text, fileName).tables);
  expect(tables.map(({ name, die, rows }) => [name, die, rows[1].text])).toEqual([
    ['Fen', '1d4', 'Eels, "big"'],
    ['Moor', '1d4', 'Crows'],
  ]);
});

it.each([
  ['a.csv', () => new Uint8Array(10_000_001), /too large.*10,000,000 bytes/],
  ['a.xlsx', () => workbook({ Fen: [['a'.repeat(50_000_001)]] }), /too large.*unpacked/],
  ['a.xlsx', () => workbook({ Fen: [Array(8).fill(1), ...Array(70_000).fill([1])] }), /500,000 cells/],
  ['a.xlsx', () => Buffer.from(TEXT), /damaged/],
  ['a.xlsx', () => workbook({ Fen: [] }), /nothing in it/],
  ['a.ods', () => Buffer.from(TEXT), /save it as .xlsx or CSV/],
])('refuses %s with the reason (%#)', async (name, bytes, reason) => {
  expect((await open(name, bytes())).failure).toMatch(reason);
});
