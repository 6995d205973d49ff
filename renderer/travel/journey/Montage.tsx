import type { ReactNode } from 'react';
import { barToTravel, LONGEST_PASSAGE_DAYS } from '#shared/play';
import { isWaiting } from '#shared/rules/engine';
import { dayAndDate } from '#shared/rules/time';
import { legsToStops } from '#shared/world';
import { useCampaign, useKept } from '../../store';
import { Checkbox, Dialog, dropRequest, Notice, NumberField, Segmented, Select, Text } from '../../ui';
import { controlsOf, describeUnarmed, MontageAdvice, useAct, useForm, WEAPONS_ONLY } from '../../widgets';

export function Montage(): ReactNode {
  const ahead = useCampaign((campaign) => legsToStops(campaign, campaign.journey.behind.length));
  const [{ reach, days, legId }, { draft, choice }] = useForm(
    'montage',
    {
      reach: 'days' as 'days' | 'place',
      days: 3,
      legId: ahead[0]?.id ?? '',
    },
    ahead.map(({ id }) => id),
  );
  // These are how the GM likes a montage, so they hold for the next.
  const [habits, keep] = useKept('montage', { stopForReminders: true, settlesFights: false });
  const { stopForReminders, settlesFights } = habits;
  const { toggle } = controlsOf(habits, (changes) => keep({ ...habits, ...changes }));
  const [send, refusal] = useAct();
  const bar = useCampaign(barToTravel);
  const unarmed = useCampaign(describeUnarmed);
  const waits = useCampaign(isWaiting);
  const reminder = useCampaign(({ calendar, reminders: [next] }) => next && dayAndDate(calendar, next.at));

  function play(): void {
    const span = reach === 'days' ? { days } : { toEndOfLeg: legId };
    if (send({ type: 'montage', ...span, stopForReminders, settlesFights })) dropRequest();
  }

  return (
    <Dialog
      title="Montage"
      onClose={dropRequest}
      onSubmit={play}
      cancel="Cancel"
      verb="Play the montage"
      button={{ isDisabled: bar !== null }}
    >
      <Text as="p" tone="soft">
        They travel without questions: the app rolls every die and the protocols make every choice. You read a
        digest afterwards, and one undo takes it all back.
      </Text>
      <Segmented
        {...choice('reach', 'Travel')}
        options={[
          { value: 'days', label: 'For some days' },
          { value: 'place', label: 'To a place' },
        ]}
      />
      {reach === 'days' ? (
        <NumberField {...draft('days', 'Days')} width={96} autoFocus min={1} max={LONGEST_PASSAGE_DAYS} />
      ) : (
        <Select
          {...choice('legId', 'As far as')}
          options={ahead.map(({ id, name, to }) => ({
            value: id,
            label: to.name,
            description: `by ${name}`,
          }))}
        />
      )}
      {!bar && <MontageAdvice days={days} legId={reach === 'days' ? null : legId} />}
      <Checkbox
        {...toggle('settlesFights', 'Let the dice settle fights')}
        description={settlesFights ? WEAPONS_ONLY : 'Otherwise it stops for a meeting that comes to blows.'}
      />
      {settlesFights && unarmed && <Notice tone="warn">{unarmed}</Notice>}
      {reminder && (
        <Checkbox
          {...toggle('stopForReminders', 'Stop at a reminder')}
          description={`The next is on ${reminder}.`}
        />
      )}
      {waits && <Notice tone="warn">What is waiting now will be settled by the protocols too.</Notice>}
      {bar ? <Notice tone="bad">{bar}</Notice> : refusal}
    </Dialog>
  );
}
