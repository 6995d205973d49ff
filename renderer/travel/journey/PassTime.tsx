import { type ReactNode } from 'react';
import { DAY, HOUR, MINUTE, ROUND } from '#shared/core';
import type { Activity } from '#shared/model';
import { useCampaign } from '../../store';
import { Button, Dialog, dropRequest, NumberField, Row, Segmented, Select } from '../../ui';
import { TimeAdvice, useAct, useForm } from '../../widgets';
import { moment } from '../words';

const UNITS = [
  { value: ROUND, label: 'Rounds' },
  { value: MINUTE, label: 'Minutes' },
  { value: HOUR, label: 'Hours' },
  { value: DAY, label: 'Days' },
];

const QUICK = [
  ['A round', ROUND],
  ['A minute', MINUTE],
  ['Ten minutes', 10 * MINUTE],
  ['An hour', HOUR],
] as const;

const ACTIVITIES: { value: Activity; label: string; description: string }[] = [
  {
    value: 'wait',
    label: 'Staying as they are',
    description: 'Talking, searching or fighting, out in the weather',
  },
  { value: 'rest', label: 'Resting in camp', description: 'With a fire, if that is the protocol' },
  { value: 'shelter', label: 'Sheltering', description: 'Out of heat and cold, whatever the weather' },
  { value: 'travel', label: 'Travelling', description: 'Marching by day and camping by night' },
];

export function PassTime(): ReactNode {
  const [{ count, unit, activity }, { draft, choice }] = useForm('pass time', {
    count: 1,
    unit: HOUR,
    activity: 'wait' as Activity,
  });
  const [play, refusal] = useAct();
  const end = useCampaign(({ clock }) => clock + Math.round(count * unit));
  const until = useCampaign((campaign) => moment(campaign, end));

  function pass(seconds: number): void {
    if (play({ type: 'advance', hours: seconds / HOUR, activity })) dropRequest();
  }

  return (
    <Dialog
      title="Pass time"
      onClose={dropRequest}
      onSubmit={() => pass(count * unit)}
      cancel="Cancel"
      verb="Pass time"
    >
      <Row align="start">
        <NumberField {...draft('count', 'How long')} autoFocus decimal min={0.1} max={3660} />
        <Segmented {...choice('unit', 'Unit')} options={UNITS} />
      </Row>
      <Select {...choice('activity', 'The party is')} description={`Until ${until}`} options={ACTIVITIES} />
      <Row>
        {QUICK.map(([label, seconds]) => (
          <Button key={label} size="small" onPress={() => pass(seconds)}>
            {label}
          </Button>
        ))}
      </Row>
      <TimeAdvice until={end} activity={activity} />
      {refusal}
    </Dialog>
  );
}
