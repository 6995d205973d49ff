import { type Opened, openFile, openWorldFile } from '#shared/io/import';
import { READERS, type ReaderName, type Source } from './readers';

export interface BroughtFile {
  key: string;
  file: File;
  /** The GM's choice, asked for only when the file is not valid text. */
  encoding?: string;
}

export interface Inputs<Options> {
  pasted: string;
  files: BroughtFile[];
  /** The GM's corrections, by the key of the source that they are for. */
  corrections: Record<string, Partial<Options>>;
}

export interface Job<Options = object> extends Inputs<Options> {
  reader: ReaderName;
  options: Options;
}

export interface Reading<Options, Read> extends Source<Options> {
  /** Both are absent for a paste. */
  fileKey?: string;
  sheet?: string;
  read: Read;
}

export interface Outcome<Options = object, Read = unknown> {
  readings: Reading<Options, Read>[];
  /** Why a file gave no text, by its key. */
  unopened: Record<string, Exclude<Opened, { texts: unknown }>>;
}

/** Opens and reads everything that the GM has brought. `onProgress` hears the share of the sources that is done. */
export async function runJob(job: Job, onProgress: (done: number) => void): Promise<Outcome> {
  const { pasted, files, corrections } = job;
  const texts: Omit<Reading<object, unknown>, 'options' | 'read'>[] =
    pasted.trim() === '' ? [] : [{ key: 'paste', fileName: '', text: pasted }];
  const unopened: Outcome['unopened'] = {};
  for (const { key, file, encoding } of files) {
    const opened = await (job.reader === 'world' ? openWorldFile : openFile)(file, encoding);
    if ('texts' in opened)
      texts.push(...opened.texts.map((text, at) => ({ ...text, key: `${key}-${at}`, fileKey: key })));
    else unopened[key] = opened;
  }
  const sources = texts.map((text) => ({ ...text, options: { ...job.options, ...corrections[text.key] } }));
  // `useIntake` has matched the options to their reader.
  const reader = READERS[job.reader] as (all: Source<object>[], tell: typeof onProgress) => Iterator<unknown>;
  const reads = reader(sources, onProgress);
  const readings = sources.map((source, at) => {
    if (at > 0) onProgress(at / sources.length);
    // A map's text may run to 200 MB, and the page has no use for it.
    return { ...source, ...(job.reader === 'world' && { text: '' }), read: reads.next().value as unknown };
  });
  return { readings, unopened };
}
