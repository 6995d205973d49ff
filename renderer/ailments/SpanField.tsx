import { type ReactNode, useState } from 'react';
import { DAY, HOUR, MINUTE, ROUND } from '#shared/core';
import { type CommitResult, NumberField, Row, Select } from '../ui';

const UNITS = [
  { value: ROUND, label: 'rounds' },
  { value: MINUTE, label: 'minutes' },
  { value: HOUR, label: 'hours' },
  { value: DAY, label: 'days' },
];

interface SpanFieldProps {
  label: string;
  /** What no span at all means. */
  whenEmpty: string;
  /** Seconds. */
  value: number | null;
  onChange: (seconds: number | null) => CommitResult;
}

function largestUnitOf(seconds: number | null): number {
  return (seconds !== null && UNITS.findLast(({ value }) => seconds % value === 0)?.value) || ROUND;
}

/** So many rounds, minutes, hours or days. Changing the unit keeps the number. */
export function SpanField({ label, whenEmpty, value, onChange }: SpanFieldProps): ReactNode {
  const [chosen, setChosen] = useState(largestUnitOf(value));
  const [problem, setProblem] = useState<string>();
  // An undo can bring back a span that the chosen unit does not divide.
  const unit = value !== null && value % chosen !== 0 ? largestUnitOf(value) : chosen;
  const count = value === null ? null : value / unit;

  function change(number: number | null, of: number): CommitResult {
    const refusal = onChange(number === null || number === 0 ? null : number * of);
    if (!refusal) setChosen(of);
    return refusal;
  }

  return (
    <Row align="end" wrap={false}>
      <NumberField
        label={label}
        width={120}
        min={0}
        allowsEmpty
        placeholder={whenEmpty}
        value={count}
        onCommit={(number) => change(number, unit)}
      />
      <Select
        label={`${label}: unit`}
        hideLabel
        width={104}
        options={UNITS}
        value={unit}
        error={problem}
        onChange={(of) => (count === null ? setChosen(of) : setProblem(change(count, of)?.message))}
      />
    </Row>
  );
}
