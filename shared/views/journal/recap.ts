import { dayOf } from '../../core';
import type { Campaign, Entry, Rules } from '../../model';
import { accountOf } from '../../play';
import { formatDate } from '../../rules/time';
import { type Account, accountInWords, eventOf } from '../../wording';
import { formatDistance, fromUnits, toUnits } from '../../world';
import { publicEntries } from '../player';
import { asPlayed } from './as-played';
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
  lastDay: number;
  /** The date and the weather. */
  caption: string;
  story: Sentence[];
  notes: { markdown: string; secret: boolean }[];
}

export interface Recap {
  title: string;
  subtitle: string;
  days: RecapDay[];
  /** Where the party stands at the end, and what it carries. */
  closing: string[];
  /** The GM's notes on characters and places. */
  appendix: { name: string; markdown: string }[];
}

const NO_NEWS: Omit<Told, 'at'> = { kind: 'travel', text: '', who: [], consequences: [], quiet: true };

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

/** The account that closes a scope, and its time. One that was closed by the first release has none. */
function closingOf(
  campaign: Campaign,
  entries: readonly Entry[],
  scope: RecapScope,
): { at: number; account: Account } | undefined {
  const next = entries.find((entry) => entry[scope.of] > scope.number && entry.kind !== 'note');
  if (!next) return { at: campaign.clock, account: accountOf(campaign) };
  const event = eventOf(next);
  return event && 'account' in event ? { at: next.at, account: event.account } : undefined;
}

/** Gives each entry the distance since the one before, in tenths of the unit, so that the days add up as printed. */
function measured(entries: readonly Told[], start: number | undefined, units: Rules['units']): Told[] {
  let last = start;
  const tenths = (miles: number): number => Math.round(toUnits(miles, units) * 10);
  return entries.map((entry) => {
    const event = entry.kind === 'travel' ? eventOf(entry) : undefined;
    const now = event?.type === 'newJourney' && entry !== entries[0] ? event.account.miles : entry.miles;
    const gone = now === undefined || last === undefined ? 0 : Math.max(0, tenths(now) - tenths(last));
    last = entry.miles ?? last;
    return { ...entry, gone };
  });
}

function recapDay({ calendar, rules: { units } }: Campaign, entries: [Told, ...Told[]]): RecapDay {
  const [{ at }] = entries;
  const [day, lastDay] = [dayOf(at), dayOf(entries.at(-1)?.at ?? at)];
  const gone = entries.reduce((sum, entry) => sum + (entry.gone ?? 0), 0);
  const distance = gone > 0 ? formatDistance(fromUnits(gone / 10, units), units) : undefined;
  return {
    day,
    lastDay,
    caption:
      day < lastDay ? '' : [formatDate(calendar, at), weatherOfDay(entries)].filter(Boolean).join(' · '),
    story: sentencesOf(linesOfDay(entries, distance)),
    notes: entries
      .filter(({ kind, text }) => kind === 'note' && text !== '')
      .map(({ text, secret }) => ({ markdown: text, secret: secret === true })),
  };
}

/** Days on which the party only marches are told as one. */
function recapDays(campaign: Campaign, entries: readonly Told[]): RecapDay[] {
  const isUneventful = (day: Told[]): boolean =>
    day.every(({ kind }) => kind !== 'note') && linesOfDay(day, undefined).length === 0;
  const days = runsOf(entries, ({ at }) => dayOf(at)).filter(
    (day) => day.some(({ gone }) => gone) || !isUneventful(day),
  );
  return runsOf(days, (day) => isUneventful(day) || day).map(([first, ...more]) =>
    recapDay(campaign, [...first, ...more.flat()]),
  );
}

function appendixOf({ party, journey, origin, legs }: Campaign, scope: RecapScope): Recap['appendix'] {
  const isOtherJourney = scope.of === 'journey' && scope.number !== journey.number;
  const places = isOtherJourney ? [] : new Set([origin, ...legs].map(({ to }) => to));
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
  const { units } = campaign.rules;
  const played = asPlayed(inOrderOfTime(entries).filter((entry) => entry[scope.of] === scope.number));
  const known: Told[] = audience === 'gm' ? [...played] : publicEntries(played);
  const closing = closingOf(campaign, entries, scope);
  // The party may have marched on since the last entry.
  if (closing) known.push({ ...NO_NEWS, at: closing.at, miles: closing.account.miles });
  const days = recapDays(
    campaign,
    measured(known, played.find(({ miles }) => miles !== undefined)?.miles, units),
  );
  const [first, last] = [days[0]?.day, days.at(-1)?.lastDay];
  const span = first === last ? `Day ${first}.` : `Days ${first} to ${last}.`;
  const warning = audience === 'gm' ? ' For the GM: the players have not been told what is in italics.' : '';
  return {
    title: `${campaign.name}: ${scope.label}`,
    subtitle: days.length === 0 ? 'There is nothing to tell yet.' : span + warning,
    days,
    closing: closing ? accountInWords(closing.account, units) : [],
    appendix: audience === 'gm' ? appendixOf(campaign, scope) : [],
  };
}
