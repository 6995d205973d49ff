import {
  type BeingOptions,
  type CalendarOptions,
  previewCreatures,
  previewParty,
  previewTables,
  readCalendar,
  type ReadOptions,
  readTables,
  readWorldText,
  type WorldOptions,
} from '#shared/io/import';

/** The pasted text, a file or a workbook's sheet, with the options to read it by. */
export interface Source<Options> {
  key: string;
  /** Empty for a paste. */
  fileName: string;
  text: string;
  options: Options;
}

/** Ids that stay the same when a source is read again, so that the GM's choices hold. */
function idsWithin(key: string): () => string {
  let count = 0;
  return () => `${key}-${++count}`;
}

/** Each yields what it read from one source after another. They run in a worker, so all they take and give is data. */
export const READERS = {
  *tables(sources: Source<ReadOptions>[]) {
    // Files that come together may link to each other's tables, as Foundry's do.
    const together = sources.length > 1 ? sources : [];
    const keys = together.flatMap(({ text, fileName, options }) =>
      readTables(text, fileName, options).tables.map(({ key }) => key),
    );
    for (const { text, fileName, options } of sources)
      yield previewTables(text, fileName, { ...options, known: [...(options.known ?? []), ...keys] });
  },

  *creatures(sources: Source<BeingOptions>[]) {
    for (const { key, text, fileName, options } of sources)
      yield previewCreatures(text, fileName, { ...options, newId: idsWithin(key) });
  },

  *party(sources: Source<Parameters<typeof previewParty>[2]>[]) {
    for (const { key, text, fileName, options } of sources)
      yield previewParty(text, fileName, { ...options, newId: idsWithin(key) });
  },

  *calendar(sources: Source<CalendarOptions>[]) {
    for (const { text, options } of sources) yield readCalendar(text, options);
  },

  *world(sources: Source<WorldOptions>[], onProgress?: (done: number) => void) {
    for (const [at, { text, fileName, options }] of sources.entries())
      yield readWorldText(text, fileName, options, (done) => onProgress?.((at + done) / sources.length));
  },
};

export type ReaderName = keyof typeof READERS;
export type OptionsOf<Name extends ReaderName> = Parameters<(typeof READERS)[Name]>[0][number]['options'];
export type ReadOf<Name extends ReaderName> =
  ReturnType<(typeof READERS)[Name]> extends Iterable<infer Read> ? Read : never;
