import { Clapperboard, FastForward, Flag, Flame, Footprints, Moon, Undo2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { formatSpan } from '#shared/core';
import { barToTravel } from '#shared/play';
import { isWaiting } from '#shared/rules/engine';
import { barToHours } from '#shared/rules/fights';
import { interludeSeconds } from '#shared/rules/hazards';
import { placeBehind } from '#shared/rules/routes';
import { nextDawn } from '#shared/rules/time';
import { currentPlace } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, goTo, MenuButton, Spacer, type MenuItem } from '../../ui';
import { act } from '../../widgets';
import { opening } from '../dialogs';
import { moment } from '../words';
import { GoToButton } from './GoToButton';
import styles from './Journey.module.css';

// Each menu reads what it needs for itself, so that a day's travel draws only the one that it changes.

const Rests = memo(function Rests(): ReactNode {
  const cannotRest = useCampaign((campaign) => isWaiting(campaign) || barToHours(campaign) !== null);
  const dawn = useCampaign((campaign) => moment(campaign, nextDawn(campaign)));
  const interlude = useCampaign(({ rules }) => formatSpan(interludeSeconds(rules)));
  const rests: MenuItem[] = [
    {
      label: 'Long rest',
      description: `Camp until ${dawn}`,
      icon: Moon,
      keyHint: 'R',
      onAction: () => act({ type: 'longRest' }),
    },
    {
      label: 'Interlude',
      description: `${interlude} in camp`,
      icon: Flame,
      keyHint: 'I',
      onAction: () => act({ type: 'interlude' }),
    },
    opening('restDays'),
    opening('passTime'),
  ];
  return <MenuButton label="Rest" isDisabled={cannotRest} items={rests} />;
});

const Changes = memo(function Changes(): ReactNode {
  const behind = useCampaign(placeBehind);
  const isAtPlace = useCampaign((campaign) => currentPlace(campaign) !== undefined);
  const hasLegs = useCampaign((campaign) => campaign.legs.length > 0);
  const changes: MenuItem[] = [
    opening('goTo'),
    opening('detour'),
    { ...opening('stopHere'), isDisabled: isAtPlace },
    { ...opening('split'), description: 'Some stay, or go another way' },
    {
      label: 'Turn back',
      description: behind && `Retrace the way to ${behind.name}`,
      icon: Undo2,
      isDisabled: !behind,
      onAction: () => act({ type: 'turnBack' }),
    },
    {
      label: 'Start a new journey from here',
      description: 'Clears the route and its trail',
      icon: Flag,
      isDisabled: !hasLegs,
      onAction: () => act({ type: 'startJourney' }),
    },
    opening('forage'),
    opening('market'),
    { ...opening('gains'), description: 'Stores found or spoiled, hours lost' },
  ];
  return <MenuButton label="Change course" hideLabel variant="quiet" items={changes} />;
});

export function Controls(): ReactNode {
  const barred = useCampaign((campaign) => isWaiting(campaign) || barToTravel(campaign) !== null);
  const isInterrupted = useCampaign(({ passage }) => passage !== null);
  // The Explore strip has the keys meanwhile.
  const isInside = useCampaign(({ inside }) => inside !== null);
  return (
    <div className={styles.controls}>
      <Button
        variant={isInterrupted || barred || isInside ? 'plain' : 'primary'}
        icon={Footprints}
        keyHint={isInside ? undefined : 'T'}
        isDisabled={barred}
        onPress={() => act({ type: 'travelDay' })}
      >
        Travel a day
      </Button>
      <Button
        icon={FastForward}
        keyHint={isInside ? undefined : 'U'}
        isDisabled={barred}
        onPress={() => act({ type: 'travelUntilEvent' })}
      >
        Until something happens
      </Button>
      <GoToButton />
      <Rests />
      <Button icon={Clapperboard} isDisabled={barred} onPress={() => goTo('travel', { what: 'montage' })}>
        Montage…
      </Button>
      <Spacer />
      <Changes />
    </div>
  );
}
