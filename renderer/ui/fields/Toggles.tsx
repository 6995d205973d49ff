import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { FieldNote, labelClass, type FieldProps } from './Field';
import field from './Field.module.css';
import { choiceState, keyOf, type ChoiceProps, type Option } from './Select';
import styles from './Toggles.module.css';

interface ToggleProps extends Omit<FieldProps, 'width'> {
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
}

function ToggleDescription({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <Aria.Text slot="description" className={clsx(field.description, styles.description)}>
        {children}
      </Aria.Text>
    )
  );
}

/** A tick box, for a choice that is part of something larger. */
export function Checkbox({ label, hideLabel, description, className, ...state }: ToggleProps): ReactNode {
  return (
    <Aria.CheckboxField {...state} className={clsx(styles.toggle, className)}>
      <Aria.CheckboxButton className={styles.button}>
        <span className={styles.tick}>
          <Check size={12} strokeWidth={3.5} aria-hidden />
        </span>
        <span className={clsx(hideLabel && field.hidden)}>{label}</span>
      </Aria.CheckboxButton>
      <ToggleDescription>{description}</ToggleDescription>
    </Aria.CheckboxField>
  );
}

/** An on/off setting that takes effect at once. */
export function Switch({ label, hideLabel, description, className, ...state }: ToggleProps): ReactNode {
  return (
    <Aria.SwitchField {...state} className={clsx(styles.toggle, styles.switch, className)}>
      <Aria.SwitchButton className={styles.button}>
        <span className={styles.track} />
        <span className={clsx(hideLabel && field.hidden)}>{label}</span>
      </Aria.SwitchButton>
      <ToggleDescription>{description}</ToggleDescription>
    </Aria.SwitchField>
  );
}

/** One of two to five short options, all in view. They are radio buttons to a screen reader. */
export function Segmented<Value extends string | number | null>(props: ChoiceProps<Value>): ReactNode {
  const { value, onChange, isDisabled } = choiceState(props);
  return (
    <OptionGroup {...props}>
      {(labelId) => (
        <Aria.ToggleButtonGroup
          className={styles.segments}
          aria-labelledby={labelId}
          isDisabled={isDisabled}
          disallowEmptySelection
          selectedKeys={value ? [value] : []}
          onSelectionChange={([key]) => onChange(key ?? null)}
        >
          {props.options.map((option) => (
            <OptionButton key={keyOf(option.value)} option={option} className={styles.segment} />
          ))}
        </Aria.ToggleButtonGroup>
      )}
    </OptionGroup>
  );
}

interface ChipsProps<Value> extends FieldProps {
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange?: (value: Value[]) => void;
  /** Called with the one that was pressed. */
  onToggle?: (value: Value, isOn: boolean) => void;
}

/** Any number of people or skills, chosen by pressing them. Gives values in the options' order. */
export function Chips<Value extends string | number>(props: ChipsProps<Value>): ReactNode {
  const { options, value, onChange, onToggle, isDisabled } = props;
  function choose(keys: Set<Aria.Key>): void {
    const all = options.map((option) => option.value);
    const chosen = all.filter((each) => keys.has(keyOf(each)));
    const pressed = all.find((each) => chosen.includes(each) !== value.includes(each));
    onChange?.(chosen);
    if (pressed !== undefined) onToggle?.(pressed, chosen.includes(pressed));
  }
  return (
    <OptionGroup {...props}>
      {(labelId) => (
        <Aria.ToggleButtonGroup
          className={styles.chips}
          aria-labelledby={labelId}
          isDisabled={isDisabled}
          selectionMode="multiple"
          selectedKeys={value.map(keyOf)}
          onSelectionChange={choose}
        >
          {options.map((option) => (
            <OptionButton
              key={keyOf(option.value)}
              option={value.includes(option.value) ? { ...option, icon: Check } : option}
              className={styles.chip}
            />
          ))}
        </Aria.ToggleButtonGroup>
      )}
    </OptionGroup>
  );
}

function OptionGroup({
  label,
  hideLabel,
  description,
  width,
  className,
  children,
}: FieldProps & { children: (labelId: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx(field.field, styles.group, className)} style={{ width }}>
      <span id={id} className={labelClass(hideLabel)}>
        {label}
      </span>
      {children(id)}
      <FieldNote description={description} />
    </div>
  );
}

function OptionButton({
  option,
  className,
}: {
  option: Option<unknown>;
  className: string | undefined;
}): ReactNode {
  return (
    <Aria.ToggleButton id={keyOf(option.value)} className={className} isDisabled={option.isDisabled}>
      {option.icon && <option.icon size={14} aria-hidden />}
      <span title={option.description}>{option.label}</span>
    </Aria.ToggleButton>
  );
}
