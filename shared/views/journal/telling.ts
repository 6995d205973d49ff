import { MINUTE } from '../../core';
import { MOST_FOES } from '../../model';
import {
  aftermath,
  eventOf,
  fighting,
  partyDoes,
  quoted,
  resultsOf,
  sighting,
  type Telling,
  tellingOf,
  weatherInWords,
} from '../../wording';
import type { PublicEntry } from '../player';

/** An entry as its reader may know it. `gone` is how far the party has travelled since the entry before. */
export type Told = Omit<PublicEntry, 'session' | 'journey'> & { secret?: boolean; gone?: number };

export interface Line extends Telling {
  secret: boolean;
  /** Like lines are joined only between one arrival or end of an encounter and the next. */
  scene: number;
}

/** Blows struck outside the tracker have no end of their own. */
const LONGEST_LULL = 10 * MINUTE;

/** An entry of the first release has only its text. */
function quotation({ kind, text, consequences }: Told): Telling | false {
  const isRoll = kind === 'fight' || kind === 'save';
  if (['note', 'dice', 'session', 'weather'].includes(kind) || (isRoll && consequences.length === 0))
    return false;
  return quoted(consequences.length > 0 ? `${text} (${consequences.join('; ')})` : text);
}

/** What is worth telling of one day's entries, in order. `distance` is the day's travel, if there was any. */
export function linesOfDay(entries: readonly Told[], distance: string | undefined): Line[] {
  const lines: Line[] = [];
  /** How many lines had been told at each stretch of travel. */
  const stretches: number[] = [];
  let scene = 0;
  let fight: { lastAt: number; line?: Line } | undefined;
  let arrival: Line | undefined;
  let reached = '';
  let metIn: number | undefined;

  const arrivals = entries
    .filter(({ kind }) => kind === 'travel')
    .map(eventOf)
    .flatMap((event) => (event?.type === 'arrival' ? event.place : []));
  for (const entry of entries) {
    const { at, quiet, who, secret = false } = entry;
    const [event, results] = [eventOf(entry), resultsOf(entry)];
    const tell = (telling: Telling | false): Line | undefined =>
      telling ? lines[lines.push({ ...telling, secret, scene }) - 1] : undefined;
    if (entry.gone) stretches.push(lines.length);
    if (fight && at > fight.lastAt + LONGEST_LULL) [fight, scene] = [undefined, scene + 1];
    if (event?.type === 'initiative' || event?.type === 'attack') fight = { ...fight, lastAt: at };
    if (quiet) continue;
    if (event?.type === 'attack' && event.creature) tell(sighting(event.creature, event.isKind));
    if (fight && (event?.type === 'attack' || event?.type === 'damage')) {
      fight.line ??= tell(fighting(0));
      if (fight.line) fight.line.secret &&= secret;
    }
    if (event?.type === 'encounterEnd') {
      if (fight?.line)
        Object.assign(fight.line, fighting(event.rounds), { secret: fight.line.secret && secret });
      else if (event.ending === 'fought') tell(fighting(event.rounds));
    }
    const isPassing = arrival !== undefined && arrival === lines.at(-1) && !secret;
    if (event?.type === 'departure' && arrival && isPassing && results.length === 0) {
      Object.assign(arrival, partyDoes(`passes through ${reached}`));
      continue;
    }
    if (event?.type === 'meeting' || event?.type === 'appears' || fight?.line) metIn = scene;
    const [inFight, isOfParty, hasMet] = [fight !== undefined, who.length > 0, metIn === scene];
    const setting = { results, isSecret: secret, inFight, isOfParty, hasMet, isPassing, arrivals };
    if (event?.type === 'meeting' && fight?.line && !secret) {
      // They are met together with any who came out of hiding earlier in the fight.
      for (const { creature, count, isKind } of event.bands)
        for (let told = 0; told < Math.min(count, MOST_FOES); told++) tell(sighting(creature, isKind));
      continue;
    }
    const line = tell(event ? tellingOf(event, setting) : quotation(entry));
    if (event?.type === 'arrival')
      [arrival, reached, scene] = [
        results.length === 0 && !secret ? line : undefined,
        event.place,
        scene + 1,
      ];
    if (event?.type === 'encounterEnd') {
      if (event.upshot) aftermath(event.upshot, results).forEach(tell);
      tell(event.outcome !== '' && quoted(event.outcome));
      [fight, scene] = [undefined, scene + 1];
    }
  }

  const [first = 0] = stretches;
  if (distance && first === stretches.at(-1))
    lines.splice(first, 0, { ...partyDoes(`covers ${distance}`), secret: false, scene });
  else if (distance) {
    const total = entries[0]?.group
      ? partyDoes(`covers ${distance} in all`, 'long')
      : quoted(`The day’s travel comes to ${distance}`);
    lines.push({ ...total, secret: false, scene });
  }
  const topicOf = (line: Line): unknown => (line.topic ? `${line.scene} ${line.topic}` : line);
  const told = new Map(
    [...lines.filter(({ minor }) => minor), ...lines.filter(({ minor }) => !minor)].map((line) => [
      topicOf(line),
      line,
    ]),
  );
  return lines.filter((line) => told.get(topicOf(line)) === line);
}

/** "Sleet, no travel today". */
export function weatherOfDay(entries: readonly Told[]): string {
  const event = eventOf(entries.findLast(({ kind }) => kind === 'weather') ?? {});
  if (event?.type !== 'weather') return '';
  const { sky, pace, temperature } = event;
  const going = pace === 0 ? 'no travel today' : pace < 100 ? 'slow going' : pace > 100 && 'good going';
  return weatherInWords(going ? `${sky}, ${going}` : sky, temperature);
}
