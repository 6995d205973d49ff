import { useEffect, useMemo, useState } from 'react';
import { useKept } from '../store';
import { newId, useFormEnd } from '../ui';
import type { IntakeMessage } from './intake.worker';
import IntakeWorker from './intake.worker?worker&inline';
import type { BroughtFile, Inputs, Job, Outcome } from './job';
import type { OptionsOf, ReaderName, ReadOf } from './readers';

/** What a paste or a drop on the screen hands to an import dialog. */
export interface Brought {
  text?: string;
  files?: File[];
}

export interface Intake<Options = never, Read = unknown> extends Outcome<unknown, Read> {
  pasted: string;
  files: BroughtFile[];
  /** Set while the preview is behind what was brought. `done` is absent until the share is known. */
  work?: { done?: number; stop: () => void };
  /** The reading itself broke down, through no fault of the files. */
  failure?: { retry: () => void };
  setPasted: (text: string) => void;
  add: (files: File[]) => void;
  remove: (fileKey: string) => void;
  setEncoding: (fileKey: string, encoding: string) => void;
  /** Reads one source again with these options in place of the usual ones. */
  correct: (sourceKey: string, options: Partial<Options>) => void;
}

/** A pause in the typing, after which a paste is read. */
const PAUSE_MS = 120;
const NOTHING = { pasted: '', files: [], corrections: {} };

const withKeys = (files: File[]): BroughtFile[] => files.map((file) => ({ key: newId(), file }));

/** Holds what the GM brings, and reads it in a worker. `options` must keep its identity between renders. */
export function useIntake<Name extends ReaderName>(
  reader: Name,
  options: OptionsOf<Name>,
  { text = '', files = [] }: Brought = {},
): Intake<OptionsOf<Name>, ReadOf<Name>> & Outcome<OptionsOf<Name>, ReadOf<Name>> {
  type Options = OptionsOf<Name>;
  type Read = Outcome<Options, ReadOf<Name>>;
  const [kept, keep] = useKept(`pasted ${reader}`, '');
  useFormEnd(() => keep(undefined));
  const [inputs, setInputs] = useState<Inputs<Options>>(() => ({
    ...NOTHING,
    pasted: text || (files.length > 0 ? '' : kept),
    files: withKeys(files),
  }));
  const [last, setLast] = useState<{ inputs: Inputs<Options>; options: Options; outcome: Read }>({
    inputs: NOTHING,
    options,
    outcome: { readings: [], unopened: {} },
  });
  const [progress, setProgress] = useState<{ job: Job<Options>; done?: number; hasFailed?: true }>();
  const job = useMemo((): Job<Options> => ({ ...inputs, reader, options }), [inputs, reader, options]);
  const isBehind = last.inputs !== inputs || last.options !== options;

  useEffect(() => {
    if (!isBehind) return undefined;
    let worker: Worker | undefined;
    const pause = setTimeout(() => {
      worker = new IntakeWorker();
      worker.onerror = () => setProgress({ job, hasFailed: true });
      worker.onmessage = ({ data }: MessageEvent<IntakeMessage>) =>
        'done' in data
          ? setProgress({ job, done: data.done })
          : setLast({ inputs, options, outcome: data.outcome as Read });
      worker.postMessage(job);
    }, PAUSE_MS);
    return () => {
      clearTimeout(pause);
      worker?.terminate();
    };
  }, [isBehind, job, inputs, options]);

  const change = (changes: Partial<Inputs<Options>>): void => setInputs((old) => ({ ...old, ...changes }));
  const { done, hasFailed } = progress?.job === job ? progress : {};
  const isEmpty = inputs.pasted === '' && inputs.files.length === 0;
  return {
    ...(isEmpty ? { readings: [], unopened: {} } : last.outcome),
    pasted: inputs.pasted,
    files: inputs.files,
    work: isBehind && !isEmpty && !hasFailed ? { done, stop: () => setInputs(last.inputs) } : undefined,
    failure: hasFailed && { retry: () => change({}) },
    setPasted(pasted) {
      keep(pasted);
      // Corrections to the columns of one paste would misread the next.
      change({ pasted, corrections: { ...inputs.corrections, paste: {} } });
    },
    add: (added) => change({ files: [...inputs.files, ...withKeys(added)] }),
    remove: (fileKey) => change({ files: inputs.files.filter(({ key }) => key !== fileKey) }),
    setEncoding: (fileKey, encoding) =>
      change({ files: inputs.files.map((each) => (each.key === fileKey ? { ...each, encoding } : each)) }),
    correct: (key, own) => change({ corrections: { ...inputs.corrections, [key]: own } }),
  };
}
