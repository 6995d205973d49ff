import { type ComponentProps, type ReactNode } from 'react';
import { mustFind } from '#shared/core';
import type { Transport } from '#shared/model';
import type { Choice } from '#shared/play';
import { catching, diseasesToCourt } from '#shared/views/forecast';
import { fromUnits, toUnits, unitOf } from '#shared/world';
import { currentCampaign, useCampaign } from '../store';
import { NumberField, optionsOf, Select } from '../ui';
import { type Controls, controlsOf } from '../widgets';

interface Props {
  choice: Choice;
  onChange: (choice: Choice) => void;
}

function Count(props: ComponentProps<typeof NumberField> & { unit: string }): ReactNode {
  return <NumberField min={1} max={2000} width={props.unit.length * 7 + 52} {...props} hideLabel />;
}

function DiseaseToCatch({ diseaseId, onChange }: { diseaseId: string } & Pick<Props, 'onChange'>): ReactNode {
  const diseases = useCampaign(diseasesToCourt);
  return (
    <Select
      hideLabel
      label="Disease to catch"
      width={150}
      options={optionsOf(diseases)}
      value={diseaseId}
      onChange={(id) => onChange(catching(currentCampaign(), mustFind(diseases, id, 'disease')))}
    />
  );
}

/** The figures of a plan that the GM can vary. */
export function ChoiceFields({ choice, onChange }: Props): ReactNode {
  const units = useCampaign(({ rules }) => rules.units);
  const of = <Kind extends Choice>(one: Kind): Controls<Kind> =>
    controlsOf(one, (changes) => onChange({ ...one, ...changes }));
  if (choice.kind === 'rest') return <Count {...of(choice).field('days', 'Days of rest')} unit="days" />;
  if (choice.kind === 'food')
    return <Count {...of(choice).field('rations', 'Rations to buy')} unit="rations" />;
  if (choice.kind === 'medicine')
    return <Count {...of(choice).field('doses', 'Doses to buy')} unit="doses" />;
  if (choice.kind === 'catch')
    return (
      <>
        <DiseaseToCatch diseaseId={choice.diseaseId} onChange={onChange} />
        <Count {...of(choice).field('doses', 'Doses to buy for it')} unit="doses" min={0} />
      </>
    );
  if (choice.kind === 'ride') return null;
  const { transport } = choice;
  const change = (changes: Partial<Transport>): void =>
    onChange({ ...choice, transport: { ...transport, ...changes } });
  return (
    <>
      <Count
        label="Pace of the transport"
        unit={`${unitOf(units)}/day`}
        value={Math.round(toUnits(transport.pace, units))}
        onCommit={(pace: number) => change({ pace: fromUnits(pace, units) })}
      />
      <Count
        {...controlsOf(transport, change).field('fare', 'Fare for each leg')}
        unit="coins a leg"
        min={0}
      />
    </>
  );
}
