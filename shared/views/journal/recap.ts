import { dayOf } from '../../core';
import type { Campaign, Entry } from '../../model';
import { formatDate } from '../../rules/time';
import { publicEntries } from '../player';
import { inOrderOfTime, runsOf, sessionName } from './rows';
import { type Sentence, sentencesOf } from './sentences';
import { linesOfDay, type Told, weatherOfDay } from './telling';

export interface RecapScope {
  of: 'session' | 'journey';
  number: number;
  label: string;
}

export interface RecapDay {
  day: number;
  /** The date and the weather. */
  caption: string;
  story: Sentence[];
  notes: { markdown: string; secret: boolean }[];
}

export interface Recap {
  title: string;
  subtitle: string;
  days: RecapDay[];
  /** The GM's notes on characters and places. */
  appendix: { name: string; markdown: string }[];
}

/** The game sessions and then the journeys that the journal holds, the latest of each first. */
export function recapScopes(entries: readonly Entry[]): RecapScope[] {
  const numbers = (of: RecapScope['of']): number[] =>
    [...new Set(entries.map((entry) => entry[of]))].sort((a, b) => b - a);
  const sessions = numbers('session');
  return [
    ...(sessions[0] === 0 ? [] : sessions).map((number) => ({
      of: 'session' as const,
      number,
      label: sessionName(number),
    })),
    ...numbers('journey').map((number) => ({ of: 'journey' as const, number, label: `Journey ${number}` })),
  ];
}

function recapDay({ calendar, party }: Campaign, entries: [Told, ...Told[]]): RecapDay {
  const [{ at }] = entries;
  return {
    day: dayOf(at),
    caption: [formatDate(calendar, at), weatherOfDay(entries)].filter(Boolean).join(' · '),
    story: sentencesOf(linesOfDay(entries), party),
    notes: entries
      .filter(({ kind, text }) => kind === 'note' && text !== '')
      .map(({ text, secret }) => ({ markdown: text, secret: secret === true })),
  };
}

function appendixOf({ party, journey }: Campaign, scope: RecapScope): Recap['appendix'] {
  const isOtherJourney = scope.of === 'journey' && scope.number !== journey.number;
  const places = isOtherJourney ? [] : [journey.origin, ...journey.legs.map(({ to }) => to)];
  return [...party, ...places]
    .filter(({ notes }) => notes.trim() !== '')
    .map(({ name, notes }) => ({ name, markdown: notes }));
}

/** The story of the days. The players' version is made from their entries alone, so it cannot hold a secret. */
export function recapOf(
  campaign: Campaign,
  entries: readonly Entry[],
  scope: RecapScope,
  audience: 'gm' | 'players',
): Recap {
  const known: readonly Told[] = audience === 'gm' ? entries : publicEntries(entries);
  const within = inOrderOfTime(known).filter((entry) => entry[scope.of] === scope.number);
  const days = runsOf(within, ({ at }) => dayOf(at))
    .map((day) => recapDay(campaign, day))
    .filter(({ story, notes }) => story.length + notes.length > 0);
  const [first, last] = [days[0]?.day, days.at(-1)?.day];
  const span = first === last ? `Day ${first}.` : `Days ${first} to ${last}.`;
  const warning = audience === 'gm' ? ' For the GM: the players have not been told what is in italics.' : '';
  return {
    title: `${campaign.name}: ${scope.label}`,
    subtitle: days.length === 0 ? 'There is nothing to tell yet.' : span + warning,
    days,
    appendix: audience === 'gm' ? appendixOf(campaign, scope) : [],
  };
}
