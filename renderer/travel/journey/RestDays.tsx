import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import { LONGEST_PASSAGE_DAYS } from '#shared/play';
import { morningAfter } from '#shared/rules/surroundings';
import { currentPlace } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, Dialog, dropRequest, NumberField, Text } from '../../ui';
import { TimeAdvice, useAct, useFormState } from '../../widgets';

export function RestDays(): ReactNode {
  const place = useCampaign((campaign) => currentPlace(campaign));
  const [days, setDays] = useFormState('days of rest', 1);
  const until = useCampaign((campaign) => morningAfter(campaign, days));
  const [play, refusal] = useAct();
  return (
    <Dialog
      title={place ? `Stay at ${place.name}` : 'Rest in camp'}
      onClose={dropRequest}
      onSubmit={() => play({ type: 'restDays', days }) && dropRequest()}
      cancel="Cancel"
      actions={
        <Button onPress={() => play({ type: 'stay', days }) && dropRequest()}>Only plan the stay</Button>
      }
      verb={`Rest ${counted(days, 'day')}`}
    >
      <NumberField
        label="Days"
        width={96}
        autoFocus
        min={1}
        max={LONGEST_PASSAGE_DAYS}
        value={days}
        onDraft={setDays}
      />
      <Text as="p" tone="soft">
        {place?.feeds ? `${place.name} feeds them.` : 'They eat their own rations.'} A whole day without
        travel is bed rest for the ill. Planning the stay leaves the clock where it is, and holds the march
        for that many days more.
      </Text>
      <TimeAdvice until={until} activity="rest" />
      {refusal}
    </Dialog>
  );
}
