import { clsx } from 'clsx';
import { createContext, type KeyboardEvent, type ReactNode, use, useId, useState } from 'react';
import { asDice } from '#shared/core/dice';
import { Field } from './Field';
import styles from './Field.module.css';
import { readRoll } from './readRoll';
import { isHeldBack } from './typing';

const Entry = createContext<{ id: string; onRoll: () => unknown } | null>(null);

/** The dice boxes of one roll. Boxes in a `Form` or a `Dialog` need none, since their roll is its submit. */
export function DiceEntry({ onRoll, children }: { onRoll: () => unknown; children: ReactNode }): ReactNode {
  return <Entry value={{ id: useId(), onRoll }}>{children}</Entry>;
}

/** Puts the cursor in the first empty dice box within `frame`, or else in its first. */
export function focusDiceBox(frame: ParentNode | null): void {
  const boxes = [...(frame?.querySelectorAll<HTMLInputElement>('[data-dice]:enabled') ?? [])];
  (boxes.find(({ value }) => value === '') ?? boxes[0])?.focus();
}

/** The boxes of the same roll that follow this one. */
function boxesAfter(box: HTMLInputElement): HTMLInputElement[] {
  const boxes = [...document.querySelectorAll<HTMLInputElement>('[data-dice]:enabled')].filter(
    ({ dataset, form }) => dataset.dice === box.dataset.dice && form === box.form,
  );
  return boxes.slice(boxes.indexOf(box) + 1);
}

interface DiceBoxProps {
  label: string;
  /** Otherwise the label is only for screen readers. */
  showsLabel?: boolean;
  /** What is thrown. Empty if that is not known yet. */
  dice?: string;
  value: number | null;
  /** Gets an impossible number too, so that it is refused and not quietly rolled by the app. */
  onChange: (value: number | null) => void;
  /** Enter passes over it; Tab and Space do not. */
  isOptional?: boolean;
  isDisabled?: boolean;
  autoFocus?: boolean;
}

/**
 * The one box for real dice: the face of one, or the total of several. Empty is null.
 * Enter moves to the roll's next empty box and rolls after the last. Ctrl/Cmd+Enter rolls at once.
 */
export function DiceBox({
  label,
  showsLabel,
  dice: notation = '1d20',
  value,
  onChange,
  isOptional,
  isDisabled,
  autoFocus,
}: DiceBoxProps): ReactNode {
  const entry = use(Entry);
  const [typed, setTyped] = useState('');
  const dice = asDice(notation);
  const name = dice?.text.replace(/^1d/, 'd');
  const isImpossible = !!dice && value !== null && (value < dice.min || value > dice.max);

  function type(text: string): void {
    const digits = text.normalize('NFKC').trim();
    if (!/^[-−]?\d{0,12}$/.test(digits)) return;
    setTyped(digits);
    onChange(readRoll(digits, dice));
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, ctrlKey, metaKey, currentTarget: box } = event;
    if (![' ', ',', 'Enter'].includes(key)) return;
    event.preventDefault();
    const later = boxesAfter(box);
    if (key !== 'Enter') return later[0]?.focus();
    const next = later.find((other) => other.value === '' && !other.dataset.optional);
    // An impossible number goes straight to the roll, whose refusal says what is wrong with it.
    if (next && !ctrlKey && !metaKey && !isImpossible) next.focus();
    else if (!entry) box.form?.requestSubmit();
    else if (!isHeldBack(document)) entry.onRoll();
  }

  const box = (id?: string): ReactNode => (
    <input
      id={id}
      className={clsx(styles.box, styles.die)}
      aria-label={label}
      aria-invalid={isImpossible}
      title={isImpossible ? `${name} gives ${dice.min} to ${dice.max}.` : undefined}
      placeholder={name}
      value={readRoll(typed, dice) === value ? typed : (value ?? '')}
      data-dice={entry?.id ?? ''}
      data-optional={isOptional || undefined}
      data-wide={(name?.length ?? 0) > 4 || undefined}
      data-dirty={value === null ? undefined : true}
      data-shortcuts=""
      inputMode="numeric"
      autoComplete="off"
      disabled={isDisabled}
      autoFocus={autoFocus}
      onFocus={(event) => event.target.select()}
      onChange={(event) => type(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
  if (!showsLabel) return box();
  return (
    <Field label={label} width="auto" problem={undefined}>
      {({ id }) => box(id)}
    </Field>
  );
}
