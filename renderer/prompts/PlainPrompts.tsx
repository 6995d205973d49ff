import { AlarmClock, Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PromptOf } from '#shared/model';
import { fareAhead } from '#shared/rules/supplies';
import { currentLeg } from '#shared/world';
import { useCampaign } from '../store';
import { Button, MenuButton } from '../ui';
import { act } from '../widgets';
import { Question } from './Question';

const DELAYS = { 'an hour': 1, 'a day': 24, '7 days': 7 * 24 };

export function ReminderPrompt({
  prompt: { id: promptId, text, effects, again },
}: {
  prompt: PromptOf<'reminder'>;
}): ReactNode {
  return (
    <Question
      icon={AlarmClock}
      title={`${again?.isDeadline ? 'The deadline has come' : 'Reminder'}: ${text}`}
      detail={effects?.map((words) => `${words}.`).join(' ')}
      actions={
        <>
          <Button variant="primary" onPress={() => act({ type: 'answerReminder', promptId })}>
            Noted
          </Button>
          <MenuButton
            label={effects ? 'Remind me again' : 'Put it off'}
            items={Object.entries(DELAYS).map(([span, hours]) => ({
              label: `${effects ? 'In' : 'For'} ${span}`,
              onAction: () => act({ type: 'putOffReminder', promptId, hours }),
            }))}
          />
        </>
      }
    />
  );
}

export function FarePrompt({ prompt: { id: promptId } }: { prompt: PromptOf<'fare'> }): ReactNode {
  const purse = useCampaign(({ supplies }) => supplies.purse);
  const fare = useCampaign(fareAhead);
  const transport = useCampaign((campaign) => currentLeg(campaign)?.transport);
  return (
    <Question
      icon={Coins}
      title="The purse cannot meet the fare"
      detail={`${transport?.name ?? 'The passage'} costs ${fare}, and the purse holds ${purse}.`}
      actions={
        <>
          <Button variant="primary" onPress={() => act({ type: 'answerFare', promptId, choice: 'ownWay' })}>
            Go our own way
          </Button>
          <Button onPress={() => act({ type: 'answerFare', promptId, choice: 'board' })}>
            Board for what is in the purse
          </Button>
          <Button onPress={() => act({ type: 'answerFare', promptId, choice: 'wait' })}>Wait here</Button>
        </>
      }
    />
  );
}
