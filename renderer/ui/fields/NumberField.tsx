import { clsx } from 'clsx';
import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { signed } from '#shared/core';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { readNumber, type NumberRules } from './readNumber';
import { useDraft, type CommitResult } from './useDraft';

interface CommonProps extends FieldProps, NumberRules {
  value: number | null;
  /** What the arrow keys add or take. */
  step?: number;
  /** Shown inside the box, after the number: "mi", "lb". */
  unit?: string;
  /** Shows a plus before positive numbers, as for a modifier. */
  showSign?: boolean;
  placeholder?: string;
  error?: string;
  autoFocus?: boolean;
  ref?: Ref<HTMLInputElement>;
}

interface Handlers<Value> {
  onCommit?: (value: Value) => CommitResult;
  /** Called at every key: with the old value while the text is no valid number. */
  onDraft?: (value: Value) => void;
}

type NumberFieldProps = CommonProps &
  (({ allowsEmpty?: false } & Handlers<number>) | ({ allowsEmpty: true } & Handlers<number | null>));

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A number edited in place: whole unless `decimal`, and null when emptied if `allowsEmpty`. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, step = 1, unit, showSign, placeholder, error, autoFocus, ref, ...field } = props;
  const rules = { ...props, decimal: props.decimal ?? !Number.isInteger(step) };

  function write(n: number): string {
    const tidy = Number(n.toFixed(4));
    return showSign ? signed(tidy) : String(tidy);
  }

  function offer(text: string, handler: 'onCommit' | 'onDraft'): CommitResult {
    if (props.allowsEmpty && text.trim() === '') return props[handler]?.(null);
    const read = readNumber(text, rules);
    return typeof read === 'number' ? props[handler]?.(read) : read;
  }

  function check(text: string): CommitResult {
    if (props.allowsEmpty && text.trim() === '') return;
    const read = readNumber(text, rules);
    return typeof read === 'number' ? undefined : read;
  }

  const draft = useDraft({
    label: field.label,
    value: value === null ? '' : write(value),
    check,
    onCommit: props.onCommit && ((text) => offer(text, 'onCommit')),
    onDraft: (text) => offer(text, 'onDraft'),
    isReadable: (text) => !check(text),
  });

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const direction = ARROW_STEPS[event.key];
    if (!direction || event.defaultPrevented) return draft.input.onKeyDown(event);
    event.preventDefault();
    const now = readNumber(draft.input.value || (placeholder ?? ''), { decimal: true });
    const next = (typeof now === 'number' ? now : 0) + direction * step;
    draft.type(write(Math.min(props.max ?? Infinity, Math.max(props.min ?? -Infinity, next))));
  }

  return (
    <Field {...field} className={clsx(styles.numeric, field.className)} problem={draft.problem ?? error}>
      {(attributes) => (
        <div className={clsx(styles.box, styles.group)}>
          <input
            {...attributes}
            {...draft.input}
            ref={ref}
            onKeyDown={onKeyDown}
            onFocus={(event) => {
              event.target.select();
              draft.input.onFocus();
            }}
            inputMode="decimal"
            placeholder={placeholder}
            autoFocus={autoFocus}
            autoComplete="off"
          />
          {unit && <span className={styles.unit}>{unit}</span>}
        </div>
      )}
    </Field>
  );
}
