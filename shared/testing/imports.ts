import { type ReadOptions, readTables } from '../io/import';

/** Each table as "name (die): range text; range text". */
export const summary = (text: string, fileName = '', options?: ReadOptions): string[] =>
  readTables(text, fileName, options).tables.map(
    ({ name, die, rows }) =>
      `${name} (${die}): ${rows.map(({ min, max, text }) => `${min === max ? min : `${min}-${max}`} ${text}`).join('; ')}`,
  );

export const messages = (text: string, fileName = 'Road.csv', options?: ReadOptions): string[] =>
  readTables(text, fileName, options).problems.map(({ message }) => message);

/** The tables and then the problems, so that a false problem fails the test. */
export const reading = (text: string, fileName = ''): string[] => [
  ...summary(text, fileName),
  ...messages(text, fileName),
];

export const foundry = (results: unknown[], formula = '1d6'): string =>
  JSON.stringify({ name: 'Road', formula, results });
