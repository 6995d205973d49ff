import { dayOf } from '../../core';
import type { Campaign, Entry, Rules } from '../../model';
import { accountOf } from '../../play';
import { tagOf } from '../../rules/engine';
import { formatDate } from '../../rules/time';
import { type Account, accountInWords, eventOf } from '../../wording';
import { campaignsOf, everyoneIn, formatDistance, fromUnits, toUnits } from '../../world';
import { livedBy, publicEntries } from '../player';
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

type Closing = Pick<Entry, 'at' | 'group'> & { account: Account };

/** Each group's account at the close of a scope. One that was closed by the first release has none. */
function closingsOf(groups: Campaign[], entries: readonly Entry[], scope: RecapScope): Closing[] {
  const numberOf = (each: Campaign): number => (scope.of === 'session' ? each.session : each.journey.number);
  const underWay = groups.filter((each) => numberOf(each) <= scope.number);
  const now = underWay.map((each) => ({ at: each.clock, group: tagOf(each), account: accountOf(each) }));
  // The next game session or journey begins with an entry for each group that takes part in it.
  const opening = scope.of === 'session' ? 'session' : 'newJourney';
  const closed = entries.flatMap((entry) => {
    const event = entry[scope.of] === scope.number + 1 ? eventOf(entry) : undefined;
    return event?.type === opening ? { at: entry.at, group: entry.group, account: event.account } : [];
  });
  return [...closed, ...now];
}

/** One list for each group's story: first what all lived together, and each group's own while they are apart. */
function threadsOf<E extends Pick<Entry, 'group'>>(entries: readonly E[]): E[][] {
  return runsOf(entries, ({ group }) => group === undefined).flatMap((run) =>
    [...new Set(run.map(({ group }) => group?.id))].map((id) => run.filter(({ group }) => group?.id === id)),
  );
}

/** Gives each entry the distance since the one before, in tenths of the unit, so that the days add up as printed. */
function measured(entries: readonly Told[], start: number | undefined, units: Rules['units']): Told[] {
  let latest: Pick<Told, 'miles' | 'group'> = { miles: start };
  const lastOf = new Map<string, number>();
  const tenths = (miles: number): number => Math.round(toUnits(miles, units) * 10);
  return entries.map((entry) => {
    const event = entry.kind === 'travel' ? eventOf(entry) : undefined;
    const now = event?.type === 'newJourney' && entry !== entries[0] ? event.account.miles : entry.miles;
    const { group, miles } = entry;
    const last = group && latest.group ? lastOf.get(group.id) : latest.miles;
    const gone = now === undefined || last === undefined ? 0 : Math.max(0, tenths(now) - tenths(last));
    if (miles !== undefined) latest = entry;
    if (miles !== undefined && group) lastOf.set(group.id, miles);
    return { ...entry, gone };
  });
}

function storyOf(thread: readonly Told[], units: Rules['units']): Sentence[] {
  const gone = thread.reduce((sum, entry) => sum + (entry.gone ?? 0), 0);
  const distance = gone > 0 ? formatDistance(fromUnits(gone / 10, units), units) : undefined;
  return sentencesOf(linesOfDay(thread, distance), thread.at(-1)?.group?.name);
}

/** Where groups had different weather, each says whose it was. */
function weatherOf(threads: readonly Told[][]): string {
  const skies = new Map(threads.map((thread) => [weatherOfDay(thread), thread[0]?.group?.name]));
  skies.delete('');
  return [...skies].map(([sky, group]) => (skies.size > 1 && group ? `${group}: ${sky}` : sky)).join(' / ');
}

function recapDay({ calendar, rules: { units } }: Campaign, entries: [Told, ...Told[]]): RecapDay {
  const [{ at }] = entries;
  const [day, lastDay] = [dayOf(at), dayOf(entries.at(-1)?.at ?? at)];
  const threads = threadsOf(entries);
  return {
    day,
    lastDay,
    caption: day < lastDay ? '' : [formatDate(calendar, at), weatherOf(threads)].filter(Boolean).join(' · '),
    story: threads.flatMap((thread) => storyOf(thread, units)),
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

function appendixOf(campaign: Campaign, scope: RecapScope): Recap['appendix'] {
  const { journey, origin, legs } = campaign;
  const isOtherJourney = scope.of === 'journey' && scope.number !== journey.number;
  const places = isOtherJourney ? [] : new Set([origin, ...legs].map(({ to }) => to));
  return [...everyoneIn(campaign), ...places]
    .filter(({ notes }) => notes.trim() !== '')
    .map(({ name, notes }) => ({ name, markdown: notes }));
}

/**
 * The story of the days. The players' version is made from their entries alone, so it cannot hold a secret,
 * and tells of this group alone.
 */
export function recapOf(
  campaign: Campaign,
  entries: readonly Entry[],
  scope: RecapScope,
  audience: 'gm' | 'players',
): Recap {
  const { units } = campaign.rules;
  const inSight = audience === 'gm' ? entries : livedBy(campaign, entries);
  const written = inOrderOfTime(inSight).filter((entry) => entry[scope.of] === scope.number);
  const standing = new Set(threadsOf(written).flatMap(asPlayed));
  const played = written.filter((entry) => standing.has(entry));
  const known: Told[] = audience === 'gm' ? [...played] : publicEntries(played);
  const closings = closingsOf(audience === 'gm' ? campaignsOf(campaign) : [campaign], inSight, scope);
  // The party may have marched on since the last entry.
  for (const { at, group, account } of closings) known.push({ ...NO_NEWS, at, group, miles: account.miles });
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
    closing: closings.flatMap(({ account, group }) => accountInWords(account, units, group?.name)),
    appendix: audience === 'gm' ? appendixOf(campaign, scope) : [],
  };
}
