import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { type ReactNode, type Ref, useId } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { useDraft, type CommitResult } from './useDraft';

export interface TextFieldProps<Element = HTMLInputElement> extends FieldProps {
  value: string;
  /** Called on leaving or Enter when the text has changed. Return a refusal to show it and keep the typing. */
  onCommit?: (value: string) => CommitResult;
  /** Called at every key, and with the old value on Escape. */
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
  /** Offered while typing. Any other text is taken too. */
  suggestions?: readonly string[];
}

/** One line of text, edited in place. */
export function TextField({ variant, suggestions, ...props }: LineProps): ReactNode {
  const listId = useId();
  return useTextField(props, (input) => (
    <>
      <input
        {...input}
        className={clsx(styles.box, variant && styles.title)}
        list={suggestions && listId}
        autoComplete="off"
        spellCheck={false}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((text) => (
            <option key={text}>{text}</option>
          ))}
        </datalist>
      )}
    </>
  ));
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
  draw: (input: object) => ReactNode,
): ReactNode {
  const { error, placeholder, autoFocus, ref } = props;
  const { problem = error, input } = useDraft(props);
  return (
    <Field {...props} problem={problem}>
      {(attributes) => draw({ ...attributes, ...input, ref, placeholder, autoFocus, dir: 'auto' })}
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
