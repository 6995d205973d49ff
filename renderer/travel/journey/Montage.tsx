import { useState, type ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { barToTravel, LONGEST_PASSAGE_DAYS } from '#shared/play';
import { isWaiting } from '#shared/rules/engine';
import { dispatch, useCampaign, useLastStep, useStorage } from '../../store';
import { Button, Checkbox, Dialog, Notice, NumberField, Segmented, Select, Text, useRequest } from '../../ui';
import { act } from '../../widgets';
import { dayAndDate } from '../words';
import { Digest } from './Digest';

export function Montage(): ReactNode {
  const campaign = useCampaign();
  const step = useLastStep();
  const { onClose } = useRequest('montage');
  const [before, setBefore] = useState<Campaign>();
  const isPassing = useStorage(({ work }) => work?.isPlay);

  function goOn(): void {
    const noted = campaign.prompts.map(({ id }) => ({ type: 'answerReminder', promptId: id }) as const);
    if (act({ type: 'batch', label: 'Montage', commands: [...noted, { type: 'resume' }] }))
      setBefore(campaign);
  }

  // A long one has a progress bar of its own, with the Cancel that stops it.
  if (isPassing) return null;
  if (before && before !== campaign && step)
    return (
      <Digest before={before} after={campaign} entries={step.entries} onContinue={goOn} onClose={onClose} />
    );
  return <MontageForm campaign={campaign} onPlayed={() => setBefore(campaign)} onClose={onClose} />;
}

interface FormProps {
  campaign: Campaign;
  onPlayed: () => void;
  onClose: () => void;
}

function MontageForm({ campaign, onPlayed, onClose }: FormProps): ReactNode {
  const ahead = campaign.journey.legs.slice(campaign.journey.leg);
  const [reach, setReach] = useState<'days' | 'place'>('days');
  const [days, setDays] = useState(3);
  const [legId, setLegId] = useState(ahead[0]?.id);
  const [stopForReminders, setStopForReminders] = useState(true);
  const [refused, setRefused] = useState<string>();
  const bar = barToTravel(campaign);
  const problem = bar ?? refused;
  const [reminder] = campaign.reminders;

  function play(): void {
    const span = reach === 'days' ? { days } : { toEndOfLeg: legId };
    const refusal = dispatch({ type: 'montage', ...span, stopForReminders });
    if (refusal) setRefused(refusal.message);
    else onPlayed();
  }

  return (
    <Dialog
      title="Montage"
      onClose={onClose}
      onSubmit={play}
      actions={
        <>
          <Button slot="close">Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={bar !== null}>
            Play the montage
          </Button>
        </>
      }
    >
      <Text as="p" tone="soft">
        The party travels without questions: the app rolls every die and the protocols make every choice. You
        read a digest afterwards, and one undo takes it all back.
      </Text>
      <Segmented
        label="Travel"
        options={[
          { value: 'days', label: 'For some days' },
          { value: 'place', label: 'To a place' },
        ]}
        value={reach}
        onChange={setReach}
      />
      {reach === 'days' ? (
        <NumberField
          label="Days"
          width={96}
          autoFocus
          min={1}
          max={LONGEST_PASSAGE_DAYS}
          value={days}
          onDraft={setDays}
        />
      ) : (
        <Select
          label="As far as"
          options={ahead.map(({ id, name, to }) => ({
            value: id,
            label: to.name,
            description: `by ${name}`,
          }))}
          value={legId}
          onChange={setLegId}
        />
      )}
      {reminder && (
        <Checkbox
          label="Stop at a reminder"
          description={`The next is on ${dayAndDate(campaign, reminder.at)}.`}
          isSelected={stopForReminders}
          onChange={setStopForReminders}
        />
      )}
      {isWaiting(campaign) && (
        <Notice tone="warn">What is waiting now will be settled by the protocols too.</Notice>
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
