import {
  BedDouble,
  CloudLightning,
  Flag,
  Footprints,
  MapPinOff,
  Pause,
  Play,
  Swords,
  Tent,
  Thermometer,
  Users,
} from 'lucide-react';
import { type ComponentProps, type ReactNode } from 'react';
import { counted, formatTime, someNames } from '#shared/core';
import type { Activity, Campaign, Passage, StuckCause } from '#shared/model';
import type { Command } from '#shared/play';
import { isWaitingForCure } from '#shared/rules/ailments';
import { isWaiting, tagOf } from '#shared/rules/engine';
import { travellers } from '#shared/rules/party';
import { arrivalOf } from '#shared/rules/places';
import { overloadOf } from '#shared/rules/supplies';
import { inMarchingHours } from '#shared/rules/surroundings';
import { dayAndDate } from '#shared/rules/time';
import { nearMissOf, type Standstill, standstillsOf, whyStuck } from '#shared/rules/travel';
import { planOf, warningsOf } from '#shared/views/forecast';
import { TEMPERATURE_NAMES } from '#shared/wording';
import {
  campaignsOf,
  currentLeg,
  currentPlace,
  describePosition,
  formatDistance,
  hasArrived,
  keepsApart,
  pointOf,
  positionOf,
  totalMiles,
} from '#shared/world';
import { useCampaign } from '../../store';
import { Button, goTo, Notice } from '../../ui';
import { act, UnlessSettled } from '../../widgets';
import { figure, moment } from '../words';

const DOING: Record<Activity, string> = {
  travel: 'Travelling',
  rest: 'Resting',
  shelter: 'Sheltering',
  wait: 'Letting time pass',
};

function describePassage(campaign: Campaign, passage: Passage): string {
  const { activity, until, untilEvent, montage, groupId } = passage;
  if (montage) return `A reminder ${tagOf(campaign) ? 'or a meeting ' : ''}has broken into the montage`;
  const other = campaignsOf(campaign).find((each) => each !== campaign && each.groupId === groupId);
  const doing = activity === 'wait' && (other ?? campaign).inside ? 'Exploring' : DOING[activity];
  return `${other ? `${other.groupName}: ` : ''}${doing} until ${untilEvent ? 'something happens' : moment(campaign, until)}`;
}

/** Something to tell the GM, with the button that deals with it. */
interface Note extends Pick<ComponentProps<typeof Notice>, 'tone' | 'icon' | 'title'> {
  text: string;
  button?: { label: string; does: Command | Parameters<typeof goTo>; look?: ComponentProps<typeof Button> };
}

const MENDS: Record<StuckCause, Note['button']> = {
  fare: { label: 'Board for what is in the purse', does: { type: 'board' } },
  water: { label: 'They have a boat', does: { type: 'setCampGear', use: 'boat', has: true } },
  closed: { label: 'Go another way', does: ['travel', { what: 'goTo' }] },
  oneWay: { label: 'Go another way', does: ['travel', { what: 'goTo' }] },
  helpless: { label: 'See the patients', does: ['ailments'] },
  overload: { label: 'See the supplies', does: ['travel', { tab: 'supplies' }] },
};

/** In camp, the helpless may well be up before the march. */
function isWorthSaying(campaign: Campaign, why: Standstill): boolean {
  return (
    why.cause !== 'stuck' ||
    why.by !== 'helpless' ||
    inMarchingHours(campaign) ||
    planOf(campaign).stuck !== null
  );
}

function halted(campaign: Campaign, why: Standstill): Note {
  if (why.cause === 'stuck')
    return { tone: 'warn', text: `${campaign.groupName} cannot go on: ${why.reason}`, button: MENDS[why.by] };
  if (why.cause === 'weather')
    return {
      tone: 'warn',
      icon: CloudLightning,
      text: `${campaign.weather.name}: nobody can travel until the weather changes.`,
    };
  if (why.cause === 'nursing' && isWaitingForCure(why.patient))
    return {
      icon: BedDouble,
      text: `${campaign.groupName} waits for the cure of ${someNames(travellers(campaign).filter(isWaitingForCure))}.`,
      button: { label: 'Stop waiting', does: { type: 'stopWaitingForCure' } },
    };
  if (why.cause === 'nursing')
    return {
      tone: 'warn',
      icon: BedDouble,
      text: `${campaign.groupName} will not march: ${why.patient.name} is ill with ${why.patient.exhaustion.length} exhaustion and gets bed rest.`,
      button: { label: 'Change the protocol', does: ['travel', { tab: 'protocols' }] },
    };
  const place = currentPlace(campaign);
  return {
    icon: Tent,
    text: `${campaign.groupName} stays ${place ? `at ${place.name}` : 'here'} until ${moment(campaign, why.until)}.`,
    button: { label: 'End the halt', does: { type: 'stay', days: 0 } },
  };
}

function arrived(campaign: Campaign): Note {
  const { journey, rules, calendar } = campaign;

  return {
    tone: 'good',
    icon: Flag,
    title: `Arrived at ${currentPlace(campaign)?.name}`,
    text: `On ${dayAndDate(calendar, arrivalOf(journey))}, after ${formatDistance(totalMiles(campaign), rules.units)}.`,
    button: { label: 'Start the next journey', does: { type: 'startJourney' }, look: { variant: 'primary' } },
  };
}

function offMap(campaign: Campaign): Note | null {
  const { world, groupName } = campaign;
  if (!world.map || pointOf(world, positionOf(campaign))) return null;
  return {
    icon: MapPinOff,
    text: `${groupName} is ${describePosition(campaign, positionOf(campaign))}, which is not on the map. Pin it there, or click the map and put them somewhere else.`,
    button: { label: 'Pin places', does: ['world', { tab: 'map' }] },
  };
}

/** More would push the place's notes off a small screen. */
const MOST_WARNINGS = 2;

function outlook(campaign: Campaign): Note | null {
  const troubles = warningsOf(campaign);
  const excess = campaign.rules.overloadSlows ? 0 : overloadOf(campaign);
  if (excess > 0) troubles.push(`${campaign.groupName} is overloaded by ${figure(excess)}.`);
  if (troubles.length === 0) return null;
  const more = troubles.length - MOST_WARNINGS;
  return {
    tone: 'warn',
    text: [
      ...troubles.slice(0, MOST_WARNINGS),
      ...(more > 0 ? [`The plan has ${counted(more, 'more warning')}.`] : []),
    ].join(' '),
    button: { label: 'See the plan', does: ['travel', { tab: 'supplies' }] },
  };
}

const FIGHTING: Note = {
  tone: 'warn',
  icon: Swords,
  text: 'Travel waits until the encounter has ended.',
  button: { label: 'Go to the encounter', does: ['encounters'] },
};
const CAMPED: Note = {
  icon: Tent,
  text: 'They are camped on the way, with no route.',
  button: { label: 'Choose where they go', does: ['travel', { what: 'goTo' }] },
};
const NOBODY: Note = {
  icon: Users,
  text: 'There is nobody to travel.',
  button: { label: 'Go to the party', does: ['party'] },
};

/** Each is keyed by its subject, so that a button keeps the focus when other notes come and go. */
function notesOf(campaign: Campaign): Record<string, Note | false | null | undefined> {
  const { passage, scene, rules } = campaign;
  const isEmpty = travellers(campaign).length === 0;
  const miss = !isEmpty && nearMissOf(campaign);
  return {
    interrupted: passage &&
      !isWaiting(campaign) && {
        tone: 'accent',
        icon: Pause,
        text: `${describePassage(campaign, passage)}. The clock is stopped.`,
        button: {
          label: 'Continue',
          does: { type: 'resume' },
          look: { variant: 'primary', icon: Play, keyHint: 'C' },
        },
      },
    fighting: scene.fight && FIGHTING,
    nobody: isEmpty && NOBODY,
    offMap: offMap(campaign),
    // On a map, standing in open country is usual, and the next click says where to go.
    arrived:
      hasArrived(campaign) &&
      !campaign.inside &&
      (currentPlace(campaign) ? arrived(campaign) : !campaign.world.map && CAMPED),
    ...Object.fromEntries(
      standstillsOf(campaign)
        .filter((why) => isWorthSaying(campaign, why))
        .map((why) => [why.cause, halted(campaign, why)]),
    ),
    apart: keepsApart(campaign) &&
      campaign.journey.going === 'waiting' &&
      !isWaiting(campaign) && {
        icon: Tent,
        text: `${campaign.groupName} keeps apart from ${currentPlace(campaign)?.name}, with no inn or market.`,
        button: { label: 'Go in', does: { type: 'keepApart', isApart: false } },
      },
    nearMiss: miss && {
      icon: Footprints,
      text: `Today’s march ends ${formatDistance(miss.milesShort, rules.units)} short of ${miss.place.name}.`,
      button: {
        label: `Halt at ${formatTime(miss.at)} instead`,
        does: { type: 'setMarch', hours: miss.hours },
      },
    },
    // Set on another screen for one scene, it would otherwise follow the party unseen.
    temperature: scene.temperature && {
      icon: Thermometer,
      text: `You have set the temperature to ${TEMPERATURE_NAMES[scene.temperature].toLowerCase()}, whatever the weather.`,
      button: { label: 'Follow the weather', does: { type: 'setScene', changes: { temperature: null } } },
    },
    outlook: !isEmpty && currentLeg(campaign) && !whyStuck(campaign) && outlook(campaign),
  };
}

function buttonOf({ label, does, look = { size: 'small' } }: NonNullable<Note['button']>): ReactNode {
  return (
    <Button {...look} onPress={() => (Array.isArray(does) ? goTo(...does) : act(does))}>
      {label}
    </Button>
  );
}

/** Why the clock or the party stands still, and the way on. */
export function Status(): ReactNode {
  return Object.entries(useCampaign(notesOf)).map(([subject, note]) => {
    if (!note) return null;
    const { text, button, ...look } = note;
    const notice = (
      <Notice key={subject} {...look} actions={button && buttonOf(button)}>
        {text}
      </Notice>
    );
    return subject === 'interrupted' ? <UnlessSettled key={subject}>{notice}</UnlessSettled> : notice;
  });
}
