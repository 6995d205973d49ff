import { type CommitResult, toast } from '../ui';
import { useFormState } from './form-state';

/** A button, switch or choice has nowhere of its own to show a refusal. */
export function sayRefusal(result: CommitResult): void {
  if (result) toast(result.message, { tone: 'warn' });
}

type Labelled<Props> = Props & { label: string; hideLabel: boolean };

/** Each gives the props that tie one control to one key of a record. */
export interface Controls<Of> {
  /** For a text, number or dice field. */
  field: <Key extends keyof Of>(
    key: Key,
    label: string,
  ) => Labelled<{ value: Of[Key]; onCommit: (value: Of[Key]) => CommitResult }>;
  /** For such a field in a form, which takes each keystroke. */
  draft: <Key extends keyof Of>(
    key: Key,
    label: string,
  ) => Labelled<{ value: Of[Key]; onDraft: (value: Of[Key]) => void }>;
  /** For a `Select` or `Segmented`. */
  choice: <Key extends keyof Of>(
    key: Key,
    label: string,
  ) => Labelled<{ value: Of[Key]; onChange: (value: Of[Key]) => void }>;
  /** For a `Checkbox` or `Switch`. */
  toggle: <Key extends keyof Of>(
    key: Key,
    label: string,
  ) => Labelled<{ isSelected: Of[Key]; onChange: (value: Of[Key]) => void }>;
}

export function controlsOf<Of>(
  record: Of,
  change: (changes: Partial<Of>) => CommitResult,
  hideLabel = false,
): Controls<Of> {
  const commit = (key: keyof Of) => (value: unknown) => change({ [key]: value } as Partial<Of>);
  const press = (key: keyof Of) => (value: unknown) => sayRefusal(commit(key)(value));
  return {
    field: (key, label) => ({ label, hideLabel, value: record[key], onCommit: commit(key) }),
    draft: (key, label) => ({ label, hideLabel, value: record[key], onDraft: press(key) }),
    choice: (key, label) => ({ label, hideLabel, value: record[key], onChange: press(key) }),
    toggle: (key, label) => ({ label, hideLabel, isSelected: record[key], onChange: press(key) }),
  };
}

/** As `useFormState`, with a control for each value. Only what the GM changed is kept, so the rest is filled in afresh. */
export function useForm<Values>(name: string, first: Values, about?: unknown): [Values, Controls<Values>] {
  const [changed, setChanged] = useFormState<Partial<Values>>(name, {}, about);
  const values = { ...first, ...changed };
  return [values, controlsOf(values, (changes) => setChanged((now) => ({ ...now, ...changes })))];
}
