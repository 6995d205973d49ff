import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { someNames } from '#shared/core';
import type { PromptOf } from '#shared/model';
import { armedTrapsHere } from '#shared/rules/perception';
import { useCampaign } from '../store';
import { Button, goTo } from '../ui';
import { act } from '../widgets';
import { Question } from './Question';

export function TrapPrompt({ prompt: { id: promptId } }: { prompt: PromptOf<'trap'> }): ReactNode {
  const traps = useCampaign(armedTrapsHere);
  function play(): void {
    if (act({ type: 'answerTrap', promptId, plays: true })) goTo('checks', { tab: 'traps' });
  }
  return (
    <Question
      icon={TriangleAlert}
      title={`A trap is set here: ${someNames(traps)}`}
      detail={
        traps.every(({ revealed }) => revealed)
          ? 'The players know of it.'
          : 'The players have not been told.'
      }
      actions={
        <>
          <Button variant="primary" onPress={play}>
            Go to the trap
          </Button>
          <Button onPress={() => act({ type: 'answerTrap', promptId, plays: false })}>Pass it by</Button>
        </>
      }
    />
  );
}
