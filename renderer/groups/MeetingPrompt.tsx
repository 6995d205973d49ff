import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { PromptOf } from '#shared/model';
import { groupsAtAGlance } from '#shared/views/groups';
import { midSentence } from '#shared/wording';
import { Question } from '../prompts/Question';
import { useCampaign } from '../store';
import { Button } from '../ui';
import { act } from '../widgets';
import { HandOver } from './HandOver';
import { JoinButtons } from './JoinButtons';

export function MeetingPrompt({ prompt: { id, otherId } }: { prompt: PromptOf<'meeting'> }): ReactNode {
  const name = useCampaign(({ groupName }) => groupName);
  const other = useCampaign((campaign) => byId(groupsAtAGlance(campaign), otherId));
  if (!other) return null;
  return (
    <Question
      icon={Handshake}
      title={`${name} meets ${midSentence(other.name)}`}
      detail={`${other.where}. ${other.members}.`}
      actions={
        <>
          <JoinButtons otherId={otherId} isAsked />
          <HandOver otherId={otherId} otherName={other.name} />
          <Button onPress={() => act({ type: 'answerMeeting', promptId: id })}>Stay apart</Button>
        </>
      }
    />
  );
}
