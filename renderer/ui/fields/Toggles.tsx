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
  const { value, onChange } = choiceState(props);
  return (
    <OptionGroup
      {...props}
      buttonClass={styles.segment}
      group={{
        className: styles.segments,
        disallowEmptySelection: true,
        selectedKeys: value ? [value] : [],
        onSelectionChange: ([key]) => onChange(key ?? null),
      }}
    />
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
  const { options, value, onChange, onToggle } = props;
  function choose(keys: Set<Aria.Key>): void {
    const all = options.map((option) => option.value);
    const chosen = all.filter((each) => keys.has(keyOf(each)));
    const pressed = all.find((each) => chosen.includes(each) !== value.includes(each));
    onChange?.(chosen);
    if (pressed !== undefined) onToggle?.(pressed, chosen.includes(pressed));
  }
  return (
    <OptionGroup
      {...props}
      options={options.map((option) => ({
        description: option.label,
        ...option,
        icon: value.includes(option.value) ? Check : option.icon,
      }))}
      buttonClass={styles.chip}
      group={{
        className: styles.chips,
        selectionMode: 'multiple',
        selectedKeys: value.map(keyOf),
        onSelectionChange: choose,
      }}
    />
  );
}

interface OptionGroupProps extends FieldProps {
  options: readonly Option<unknown>[];
  buttonClass: string | undefined;
  group: Aria.ToggleButtonGroupProps;
}

/** A labelled row of buttons, one for each option. */
function OptionGroup({ options, buttonClass, group, ...props }: OptionGroupProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx(field.field, styles.group, props.className)} style={{ width: props.width }}>
      <span id={id} className={labelClass(props.hideLabel)}>
        {props.label}
      </span>
      <Aria.ToggleButtonGroup {...group} aria-labelledby={id} isDisabled={props.isDisabled}>
        {options.map(({ value, label, description, icon: Icon, isDisabled }) => (
          <Aria.ToggleButton
            key={keyOf(value)}
            id={keyOf(value)}
            className={buttonClass}
            isDisabled={isDisabled}
          >
            {Icon && <Icon size={14} aria-hidden />}
            <span title={description}>{label}</span>
          </Aria.ToggleButton>
        ))}
      </Aria.ToggleButtonGroup>
      <FieldNote description={props.description} />
    </div>
  );
}
