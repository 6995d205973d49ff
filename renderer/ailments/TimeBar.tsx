import { Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, HOUR, MINUTE, ROUND } from '#shared/core';
import { type Command, LONGEST_PASSAGE_DAYS } from '#shared/play';
import { isWaiting } from '#shared/rules/engine';
import { morningAfter, outdoorTemperature, surroundingsOf } from '#shared/rules/surroundings';
import { TEMPERATURE_NAMES } from '#shared/wording';
import { useCampaign } from '../store';
import { Badge, Button, Form, NumberField, Popover, Row, Select, Spacer, Stack, Text } from '../ui';
import { act, actAndEnd, TimeAdvice, UnlessSettled, useFormState } from '../widgets';

const wait = (seconds: number): Command => ({ type: 'advance', hours: seconds / HOUR, activity: 'wait' });

const SPANS: { label: string; command: Command }[] = [
  { label: 'Round', command: wait(ROUND) },
  { label: 'Minute', command: wait(MINUTE) },
  { label: 'Hour', command: wait(HOUR) },
  { label: 'Interlude', command: { type: 'interlude' } },
  { label: 'Long rest', command: { type: 'longRest' } },
];

function RestDays({ onDone }: { onDone: () => void }): ReactNode {
  const [days, setDays] = useFormState('days of rest', 1);
  const until = useCampaign((campaign) => morningAfter(campaign, days));
  return (
    <Form onSubmit={() => actAndEnd({ type: 'restDays', days }) && onDone()}>
      <Stack gap={2}>
        <Row align="end">
          <NumberField
            label="Days in camp"
            autoFocus
            min={1}
            max={LONGEST_PASSAGE_DAYS}
            value={days}
            onDraft={setDays}
          />
          <Button type="submit" variant="primary">
            Rest {counted(days, 'day')}
          </Button>
        </Row>
        <TimeAdvice until={until} activity="rest" />
      </Stack>
    </Form>
  );
}

function SceneTemperature(): ReactNode {
  const chosen = useCampaign(({ scene }) => scene.temperature);
  const hazards = useCampaign(({ rules }) => rules.hazards);
  const natural = useCampaign((campaign) =>
    outdoorTemperature({ ...campaign, scene: { ...campaign.scene, temperature: null } }),
  );
  const options = [
    {
      value: null,
      label: `Weather: ${TEMPERATURE_NAMES[natural].toLowerCase()}`,
      description: 'As the country and today’s weather have it',
    },
    ...(['mild', 'heat', 'cold'] as const).map((value) => ({
      value,
      label: TEMPERATURE_NAMES[value],
      isDisabled: value !== 'mild' && !hazards[value],
    })),
  ];
  return (
    <Select
      label="Temperature"
      hideLabel
      width={180}
      options={options}
      value={chosen}
      onChange={(temperature) => act({ type: 'setScene', changes: { temperature } })}
    />
  );
}

/** Says why harsh weather is calling for no saves. */
function Protection(): ReactNode {
  const outdoors = useCampaign(outdoorTemperature);
  if (useCampaign((campaign) => surroundingsOf(campaign).temperature) === outdoors) return null;
  return (
    <Badge tone="good" icon={Tent}>
      {outdoors === 'heat' ? 'Out of the heat' : 'In the warm'}
    </Badge>
  );
}

/** Passes time where the party stands, and says how hot or cold it is there. */
export function TimeBar(): ReactNode {
  const isDisabled = useCampaign(isWaiting);
  const isPaused = useCampaign(({ passage }) => passage !== null);
  return (
    <Row gap={1}>
      <Row gap={1} role="group" aria-label="Pass time">
        <Text tone="soft" size="small">
          Pass
        </Text>
        {SPANS.map(({ label, command }) => (
          <Button key={label} size="small" isDisabled={isDisabled} onPress={() => act(command)}>
            {label}
          </Button>
        ))}
        <Popover
          label="Rest for days"
          trigger={
            <Button size="small" isDisabled={isDisabled}>
              Days…
            </Button>
          }
        >
          {(close) => <RestDays onDone={close} />}
        </Popover>
        {isPaused && !isDisabled && (
          <UnlessSettled>
            <Button size="small" variant="primary" onPress={() => act({ type: 'resume' })}>
              Continue
            </Button>
          </UnlessSettled>
        )}
      </Row>
      <Spacer />
      <Protection />
      <SceneTemperature />
    </Row>
  );
}
