import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { Suggesting } from './Suggesting';
import { useDraft, type CommitResult } from './useDraft';

export interface TextFieldProps<Element = HTMLInputElement> extends FieldProps {
  value: string;
  /** Called on leaving or Enter when the text has changed. Return a refusal to show it and keep the typing. */
  onCommit?: (value: string) => CommitResult;
  /** Refuses text of the wrong kind, with or without an `onCommit`. */
  check?: (text: string) => CommitResult;
  /** Called at every key. With an `onCommit`, Escape gives it the old value. */
  onDraft?: (value: string) => void;
  /** A problem found by the caller, shown like a refusal. */
  error?: string;
  placeholder?: string;
  autoFocus?: boolean;
  ref?: Ref<Element>;
}

interface LineProps extends TextFieldProps {
  /** `title` makes it a record's heading. */
  variant?: 'title';
  /** What to offer for the text typed so far. Any other text is taken too. */
  suggest?: (typed: string) => readonly string[];
}

/** One line of text, edited in place. */
export function TextField({ variant, suggest, ...props }: LineProps): ReactNode {
  return useTextField(props, (input, type) => {
    const className = clsx(styles.box, variant && styles.title);
    const line = { ...input, className, autoComplete: 'off', spellCheck: false };
    return suggest ? <Suggesting {...line} suggest={suggest} onPick={type} /> : <input {...line} />;
  });
}

/** Several lines that grow with their text. Commits on leaving, Escape included, or Ctrl/Cmd+Enter. */
export function TextArea({
  rows = 3,
  ...props
}: TextFieldProps<HTMLTextAreaElement> & { rows?: number }): ReactNode {
  return useTextField(props, (input) => (
    <textarea
      {...input}
      className={clsx(styles.box, styles.area)}
      style={{ minHeight: `calc(${rows}lh + 10px)` }}
    />
  ));
}

function useTextField<Element>(
  props: TextFieldProps<Element>,
  draw: (input: object, type: (text: string) => void) => ReactNode,
): ReactNode {
  const { error, placeholder, autoFocus, ref } = props;
  const { problem = error, input, type } = useDraft(props);
  return (
    <Field {...props} problem={problem}>
      {(attributes) => draw({ ...attributes, ...input, ref, placeholder, autoFocus, dir: 'auto' }, type)}
    </Field>
  );
}

interface SearchFieldProps extends Pick<FieldProps, 'label' | 'width'> {
  value: string;
  onChange: (value: string) => void;
}

/** A filter box that reports every key. Its label is its placeholder, and Escape clears it. */
export function SearchField({ label, width, value, onChange }: SearchFieldProps): ReactNode {
  return (
    <div className={styles.search} style={{ width }}>
      <Search size={14} aria-hidden />
      <input
        type="search"
        dir="auto"
        className={styles.box}
        aria-label={label}
        placeholder={label}
        value={value}
        data-dirty={value ? true : undefined}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
