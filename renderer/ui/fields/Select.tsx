import { clsx } from 'clsx';
import { Check, ChevronDown, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { ItemText } from '../controls/MenuButton';
import overlay from '../controls/Overlay.module.css';
import { FieldNote, labelClass, type FieldProps } from './Field';
import styles from './Field.module.css';

export interface Option<Value> {
  value: Value;
  label: string;
  description?: string;
  icon?: LucideIcon;
  isDisabled?: boolean;
}

export interface ChoiceProps<Value> extends FieldProps {
  options: readonly Option<Value>[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
}

interface SelectProps<Value> extends ChoiceProps<Value> {
  placeholder?: string;
  error?: string;
  autoFocus?: boolean;
}

/** Options go by key, so that a value can be a number, null or an empty string. */
export function keyOf(value: unknown): string {
  return `key-${String(value)}`;
}

/** What React Aria needs to show and change a choice of one. */
export function choiceState<Value>({ options, value, onChange, isDisabled, width }: ChoiceProps<Value>): {
  value: string | null;
  onChange: (key: Aria.Key | null) => void;
  isDisabled: boolean | undefined;
  style: Pick<FieldProps, 'width'>;
  'data-sized': true | undefined;
} {
  return {
    value: options.some((option) => option.value === value) ? keyOf(value) : null,
    onChange(key) {
      const chosen = options.find((option) => keyOf(option.value) === key);
      if (chosen && chosen.value !== value) onChange(chosen.value);
    },
    isDisabled,
    style: { width },
    'data-sized': width === undefined ? undefined : true,
  };
}

/** A longer list is searched by typing, and only so many matches are drawn. */
const MOST_OPTIONS = 60;

function Options<Value>({
  options,
  isCut,
}: {
  options: readonly Option<Value>[];
  isCut?: boolean;
}): ReactNode {
  return (
    <Aria.Popover className={overlay.popover} offset={4}>
      <Aria.ListBox
        className={overlay.list}
        renderEmptyState={() => <p className={overlay.nothing}>Nothing to choose.</p>}
      >
        {options.map((option) => (
          <Aria.ListBoxItem
            key={keyOf(option.value)}
            id={keyOf(option.value)}
            className={overlay.item}
            textValue={option.label}
            isDisabled={option.isDisabled}
          >
            {({ isSelected }) => (
              <>
                <ItemText {...option} />
                {isSelected && <Check size={14} aria-hidden />}
              </>
            )}
          </Aria.ListBoxItem>
        ))}
      </Aria.ListBox>
      {isCut && <p className={overlay.nothing}>Type to find the rest.</p>}
    </Aria.Popover>
  );
}

/** One of a list, which is found by typing once it is long. An option's value may be null, for "None". */
export function Select<Value extends string | number | null>(props: SelectProps<Value>): ReactNode {
  const { options, placeholder = 'Choose…' } = props;
  if (options.length > MOST_OPTIONS) return <ComboBox {...props} />;
  const Icon = options.find((option) => option.value === props.value)?.icon;
  return (
    <Aria.Select
      {...choiceState(props)}
      className={clsx(styles.field, props.className)}
      placeholder={placeholder}
      autoFocus={props.autoFocus}
    >
      <Aria.Label className={labelClass(props.hideLabel)}>{props.label}</Aria.Label>
      <Aria.Button className={clsx(styles.box, styles.trigger)}>
        {Icon && <Icon size={14} aria-hidden />}
        <Aria.SelectValue className={styles.chosen}>
          {({ selectedText }) => selectedText || placeholder}
        </Aria.SelectValue>
        <ChevronDown size={14} aria-hidden />
      </Aria.Button>
      <FieldNote description={props.description} problem={props.error} />
      <Options options={options} />
    </Aria.Select>
  );
}

/** One of a long list, found by typing. */
export function ComboBox<Value extends string | number | null>(props: SelectProps<Value>): ReactNode {
  const [typed, setTyped] = useState('');
  const filter = Aria.useFilter({ sensitivity: 'base' });
  const chosen = props.options.find(({ value }) => value === props.value);
  const wanted = typed === chosen?.label ? '' : typed;
  const matches = wanted
    ? props.options.filter(({ label }) => filter.contains(label, wanted))
    : props.options;
  // A name typed in full must be on offer, and the box takes its text from the chosen option.
  const exact = matches.find(({ label }) => label.toLowerCase() === wanted.toLowerCase());
  const options = [...new Set([...matches.slice(0, MOST_OPTIONS), exact, chosen])].filter(
    (one) => one !== undefined,
  );
  const meant = exact ?? (wanted && matches.length === 1 ? matches[0] : undefined);
  function takeMeant(): void {
    if (meant) props.onChange(meant.value);
  }
  return (
    <Aria.ComboBox
      {...choiceState(props)}
      className={clsx(styles.field, props.className)}
      allowsEmptyCollection
      onInputChange={setTyped}
    >
      <Aria.Label className={labelClass(props.hideLabel)}>{props.label}</Aria.Label>
      <Aria.Group className={clsx(styles.box, styles.group)}>
        <Aria.Input
          placeholder={props.placeholder}
          autoFocus={props.autoFocus}
          // React Aria feigns a focus or a blur as the highlight leaves or enters the list, even in mid-word.
          onFocus={({ isTrusted, target }) => isTrusted && target.select()}
          onBlur={({ isTrusted }) => isTrusted && takeMeant()}
          onKeyDown={({ key, currentTarget }) => {
            const isLeaving = key === 'Enter' || key === 'Tab';
            if (isLeaving && !currentTarget.hasAttribute('aria-activedescendant')) takeMeant();
          }}
        />
        <Aria.Button className={styles.opener}>
          <ChevronDown size={14} aria-hidden />
        </Aria.Button>
      </Aria.Group>
      <FieldNote description={props.description} problem={props.error} />
      <Options options={options} isCut={matches.length > MOST_OPTIONS} />
    </Aria.ComboBox>
  );
}

export function optionsOf(records: readonly { id: string; name: string }[]): Option<string>[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}
