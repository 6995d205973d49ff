import {
  BedDouble,
  CloudLightning,
  Flag,
  Footprints,
  Pause,
  Play,
  Swords,
  Tent,
  Thermometer,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '#shared/core';
import type { Activity, Campaign, Passage, Temperature } from '#shared/model';
import { isWaiting } from '#shared/rules/engine';
import { travellers } from '#shared/rules/party';
import { capacityOf, loadOf, nearMissOf, type Standstill, standstillsOf } from '#shared/rules/travel';
import { planOf } from '#shared/views/forecast';
import {
  currentLeg,
  currentPlace,
  currentTransport,
  formatDistance,
  hasArrived,
  totalMiles,
} from '#shared/world';
import { useCampaign } from '../../store';
import { Button, goTo, Notice } from '../../ui';
import { act, TEMPERATURE_NAMES } from '../../widgets';
import { troublesOf } from '../plan/troubles';
import { dayAndDate, figure, moment } from '../words';

const DOING: Record<Activity, string> = {
  travel: 'Travelling',
  rest: 'Resting',
  shelter: 'Sheltering',
  wait: 'Letting time pass',
};

function describePassage(campaign: Campaign, { activity, until, untilEvent, montage }: Passage): string {
  if (montage) return 'A reminder has broken into the montage';
  return `${DOING[activity]} until ${untilEvent ? 'something happens' : moment(campaign, until)}`;
}

function Interrupted({ campaign, passage }: { campaign: Campaign; passage: Passage }): ReactNode {
  return (
    <Notice
      tone="accent"
      icon={Pause}
      actions={
        <Button variant="primary" icon={Play} keyHint="C" onPress={() => act({ type: 'resume' })}>
          Continue
        </Button>
      }
    >
      {describePassage(campaign, passage)}. The clock is stopped.
    </Notice>
  );
}

function Halted({ campaign, why }: { campaign: Campaign; why: Standstill }): ReactNode {
  if (why.cause === 'weather') {
    return (
      <Notice tone="warn" icon={CloudLightning}>
        {campaign.weather.name}: nobody can travel until the weather changes.
      </Notice>
    );
  }
  if (why.cause === 'nursing') {
    const { name, exhaustion } = why.patient;
    return (
      <Notice
        tone="warn"
        icon={BedDouble}
        actions={
          <Button size="small" onPress={() => goTo('travel', { tab: 'protocols' })}>
            Change the protocol
          </Button>
        }
      >
        The party will not march: {name} is ill with {exhaustion.length} exhaustion and gets bed rest.
      </Notice>
    );
  }
  const place = currentPlace(campaign.journey);
  return (
    <Notice
      icon={Tent}
      actions={
        <Button size="small" onPress={() => act({ type: 'stay', days: 0 })}>
          End the halt
        </Button>
      }
    >
      The party stays {place ? `at ${place.name}` : 'here'} until {moment(campaign, why.until)}.
    </Notice>
  );
}

function Arrived({ campaign }: { campaign: Campaign }): ReactNode {
  const { journey, rules } = campaign;
  const at = journey.marks.findLast(({ kind }) => kind === 'place')?.at ?? campaign.clock;
  return (
    <Notice
      tone="good"
      icon={Flag}
      title={`Arrived at ${currentPlace(journey)?.name}`}
      actions={
        <Button variant="primary" onPress={() => act({ type: 'startJourney' })}>
          Start the next journey
        </Button>
      }
    >
      On {dayAndDate(campaign, at)}, after {formatDistance(totalMiles(journey), rules.units)}.
    </Notice>
  );
}

function PressOn({ campaign }: { campaign: Campaign }): ReactNode {
  const miss = nearMissOf(campaign);
  if (!miss) return null;
  return (
    <Notice
      icon={Footprints}
      actions={
        <Button size="small" onPress={() => act({ type: 'setMarch', hours: miss.hours })}>
          Press on until {formatTime(miss.at)}
        </Button>
      }
    >
      Today’s march ends {formatDistance(miss.milesShort, campaign.rules.units)} short of {miss.place.name}.
    </Notice>
  );
}

/** Set on another screen for one scene, it would otherwise follow the party unseen. */
function RuledTemperature({ temperature }: { temperature: Temperature }): ReactNode {
  return (
    <Notice
      icon={Thermometer}
      actions={
        <Button size="small" onPress={() => act({ type: 'setScene', changes: { temperature: null } })}>
          Follow the weather
        </Button>
      }
    >
      You have set the temperature to {TEMPERATURE_NAMES[temperature].toLowerCase()}, whatever the weather.
    </Notice>
  );
}

function Outlook({ campaign }: { campaign: Campaign }): ReactNode {
  const troubles = troublesOf(campaign, planOf(campaign));
  const excess = currentTransport(campaign.journey) ? 0 : loadOf(campaign) - capacityOf(campaign);
  if (excess > 0) troubles.push(`The party is overloaded by ${figure(excess)}.`);
  if (troubles.length === 0) return null;
  return (
    <Notice
      tone="warn"
      actions={
        <Button size="small" onPress={() => goTo('travel', { tab: 'supplies' })}>
          See the plan
        </Button>
      }
    >
      {troubles.join(' ')}
    </Notice>
  );
}

/** Why the clock or the party stands still, and the way on. */
export function Status(): ReactNode {
  const campaign = useCampaign();
  const { passage, scene, journey } = campaign;
  const isEmpty = travellers(campaign).length === 0;
  return (
    <>
      {passage && !isWaiting(campaign) && <Interrupted campaign={campaign} passage={passage} />}
      {scene.fight && (
        <Notice
          tone="warn"
          icon={Swords}
          actions={
            <Button size="small" onPress={() => goTo('encounters')}>
              Go to the encounter
            </Button>
          }
        >
          Travel waits until the encounter has ended.
        </Notice>
      )}
      {isEmpty && (
        <Notice
          icon={Users}
          actions={
            <Button size="small" onPress={() => goTo('party')}>
              Go to the party
            </Button>
          }
        >
          There is nobody to travel.
        </Notice>
      )}
      {hasArrived(journey) && <Arrived campaign={campaign} />}
      {standstillsOf(campaign).map((why) => (
        <Halted key={why.cause} campaign={campaign} why={why} />
      ))}
      {!isEmpty && <PressOn campaign={campaign} />}
      {scene.temperature && <RuledTemperature temperature={scene.temperature} />}
      {!isEmpty && currentLeg(journey) && <Outlook campaign={campaign} />}
    </>
  );
}
