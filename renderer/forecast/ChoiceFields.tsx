import type { ReactNode } from 'react';
import type { Choice } from '#shared/play';
import { fromUnits, toUnits } from '#shared/world';
import { useCampaign } from '../store';
import { NumberField } from '../ui';

interface Props {
  choice: Choice;
  onChange: (choice: Choice) => void;
}

function Count(props: {
  label: string;
  unit: string;
  value: number;
  min?: number;
  onCommit: (value: number) => void;
}): ReactNode {
  return <NumberField hideLabel min={1} max={2000} width={props.unit.length * 7 + 52} {...props} />;
}

/** The figures of a plan that the GM can vary. */
export function ChoiceFields({ choice, onChange }: Props): ReactNode {
  const { units } = useCampaign().rules;
  switch (choice.kind) {
    case 'rest':
      return (
        <Count
          label="Days of rest"
          unit="days"
          value={choice.days}
          onCommit={(days) => onChange({ ...choice, days })}
        />
      );
    case 'food':
      return (
        <Count
          label="Rations to buy"
          unit="rations"
          value={choice.rations}
          onCommit={(rations) => onChange({ ...choice, rations })}
        />
      );
    case 'medicine':
      return (
        <Count
          label="Doses to buy"
          unit="doses"
          value={choice.doses}
          onCommit={(doses) => onChange({ ...choice, doses })}
        />
      );
    case 'ride':
      return null;
    case 'transport': {
      const { transport } = choice;
      const change = (changes: Partial<typeof transport>): void =>
        onChange({ ...choice, transport: { ...transport, ...changes } });
      return (
        <>
          <Count
            label="Pace of the transport"
            unit={units === 'miles' ? 'mi/day' : 'km/day'}
            value={Math.round(toUnits(transport.pace, units))}
            onCommit={(pace) => change({ pace: fromUnits(pace, units) })}
          />
          <Count
            label="Fare for each leg"
            unit="fare/leg"
            min={0}
            value={transport.fare}
            onCommit={(fare) => change({ fare })}
          />
        </>
      );
    }
  }
}
