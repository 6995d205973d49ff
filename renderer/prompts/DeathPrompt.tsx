import { Skull, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { LETHAL_EXHAUSTION, type PromptOf } from '#shared/model';
import { undo, useCampaign, useHistory } from '../store';
import { Button } from '../ui';
import { act } from '../widgets';
import { Question } from './Question';

export function DeathPrompt({
  prompt: { id: promptId, who, cause },
}: {
  prompt: PromptOf<'death'>;
}): ReactNode {
  const character = useCampaign(({ party }) => byId(party, who));
  const { undoLabel } = useHistory();
  if (!character) return null;
  const { name, exhaustion } = character;
  const isExhausted = exhaustion.length >= LETHAL_EXHAUSTION;
  return (
    <Question
      icon={Skull}
      isGrave
      title={`${name} is dying of ${cause}`}
      detail={`${
        isExhausted
          ? `Six levels of exhaustion kill. Spared, ${name} clings to life at five.`
          : `Whether Endurance 0 is death is your ruling. Spared, ${name} is left with 1 Endurance.`
      } The players hear nothing until you answer.`}
      actions={
        <>
          <Button variant="danger" onPress={() => act({ type: 'answerDeath', promptId, dies: true })}>
            {name} dies
          </Button>
          <Button onPress={() => act({ type: 'answerDeath', promptId, dies: false })}>{name} lives</Button>
          {undoLabel && (
            <Button variant="quiet" icon={Undo2} onPress={() => undo()}>
              Undo: {undoLabel}
            </Button>
          )}
        </>
      }
    />
  );
}
