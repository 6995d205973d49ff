import { MapPin, Signpost } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PromptOf } from '#shared/model';
import { hasQuestions } from '#shared/rules/engine';
import { peopleAt } from '#shared/rules/people';
import { placeJustReached } from '#shared/rules/places';
import { currentPlace } from '#shared/world';
import { PeopleAt } from '../people';
import { useCampaign } from '../store';
import { WaysOut } from '../travel';
import { Button, goTo, Markdown, Notice, useFocus, useKeys, useScreen } from '../ui';
import { act } from '../widgets';
import styles from './Prompts.module.css';
import { Question } from './Question';

export function ForkPrompt({ prompt: { id: promptId } }: { prompt: PromptOf<'fork'> }): ReactNode {
  const place = useCampaign((campaign) => currentPlace(campaign)?.name);
  const somewhereNew = (): void => goTo('travel', { what: 'addLeg' });
  const stay = (): boolean => act({ type: 'answerFork', promptId });
  // Elsewhere the GM is looking something up, and the digits must go on switching screens.
  const hasKeys = useScreen() === 'travel';
  useKeys(hasKeys ? { 0: somewhereNew, S: stay } : {});
  return (
    <Question
      icon={Signpost}
      title={`${place}. Which way?`}
      isGrave
      actions={
        <>
          <Button
            size="small"
            keyHint={hasKeys ? 'G' : undefined}
            onPress={() => goTo('travel', { what: 'goTo' })}
          >
            Go to…
          </Button>
          <Button size="small" keyHint={hasKeys ? '0' : undefined} onPress={somewhereNew}>
            Somewhere new…
          </Button>
          <Button size="small" keyHint={hasKeys ? 'S' : undefined} onPress={stay}>
            Stay here for now
          </Button>
        </>
      }
    >
      <WaysOut isAtFork hasKeys={hasKeys} />
    </Question>
  );
}

/** The notes on a place and its people, when it has just been reached, wherever the Journey tab is not showing them. */
export function ArrivalNotes(): ReactNode {
  const place = useCampaign(placeJustReached);
  const groupName = useCampaign((campaign) => campaign.groupName);
  const arrival = useCampaign(({ groupId, clock }) => place && `${groupId} ${clock}`);
  const [screen, { tab = 'journey' }] = [useScreen(), useFocus()];
  const [closedAt, close] = useState<string>();
  // A question or a map pushes the tab's own notes out of sight.
  const isCrowded = useCampaign((campaign) => hasQuestions(campaign) || campaign.world.map !== null);
  const isShown = screen === 'travel' && tab === 'journey' && !isCrowded;
  const hasPeople = useCampaign(
    (campaign) => place && Object.values(peopleAt(campaign, place.id)).flat().length > 0,
  );
  if (!place || !(place.notes || hasPeople) || closedAt === arrival || isShown) return null;
  return (
    <div className={styles.arrival}>
      <Notice
        icon={MapPin}
        title={`${groupName} reaches ${place.name}`}
        actions={
          <Button size="small" onPress={() => close(arrival)}>
            Close
          </Button>
        }
      >
        <Markdown>{place.notes}</Markdown>
        <PeopleAt placeId={place.id} />
      </Notice>
    </div>
  );
}
