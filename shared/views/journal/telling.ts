import { counted, listed } from '../../core';
import { passes } from '../../rules/rulesets';
import { eventOf, type JournalEvent, resultsOf } from '../../wording';
import { formatDistance } from '../../world';
import type { PublicEntry } from '../player';

// Turns entries into what a story would say of them. What is told, and in what shape, follows from an entry's
// kind and event. Its wording is only quoted and tidied.

export type Told = PublicEntry & { aside?: string; secret?: boolean };

export interface Line {
  text: string;
  secret: boolean;
  who: readonly string[];
  /** Of a day's lines on one topic, only the last is told. */
  topic?: string;
  event?: JournalEvent;
}

function withResults(text: string, results: readonly string[]): string {
  const words = results.map((result) =>
    result
      .replace(/^Exhaustion (?:rises|falls) to/, 'exhaustion')
      .replace(/^(?:By|Staying|Overloaded|Health|The purse)\b/, (word) => word.toLowerCase()),
  );
  return words.length > 0 ? `${text} (${words.join('; ')})` : text;
}

type Telling = Pick<Line, 'text' | 'topic'>;

function tellSave({ roll, consequences }: Told, name: string, threat: string | null): Telling | undefined {
  if (consequences.length === 0) return undefined;
  const passed = roll?.outcome !== undefined && passes(roll.outcome);
  const how = threat === null ? 'warms up' : `${passed ? 'rallies against' : 'weakens from'} ${threat}`;
  const results = consequences.filter((result) => !result.startsWith('Success'));
  return { text: withResults(`${name} ${how}`, results), topic: `${name} ${threat}` };
}

function tellByKind({ kind, text, aside, roll, consequences }: Told): string | undefined {
  switch (kind) {
    case 'encounter':
      return text.replaceAll(/ ×(\d+)/g, ' (×$1)');
    case 'trap':
      return roll ? consequences.join('. ') : withResults(text, aside ? [aside] : []);
    case 'ruling':
      return withResults(text.replace(/, by the GM.s ruling$/, ''), consequences);
    case 'supplies':
    case 'ailment':
    case 'travel':
    case 'death':
    case 'reminder':
      return withResults(text, consequences);
    default:
      return undefined;
  }
}

function tell(entry: Told): Telling | undefined {
  const event = eventOf(entry);
  if (entry.quiet) return undefined;
  if (event?.type === 'save' || event?.type === 'failureStands')
    return tellSave(entry, event.name, event.threat);
  if (event?.type === 'tableRoll') return { text: (event.result ?? '').replaceAll(' → ', ' ') };
  if (event?.type === 'halt') return { text: `The party covers ${formatDistance(event.miles, event.units)}` };
  const text = tellByKind(entry);
  if (!text) return undefined;
  // A cure stands for that night's save, and the last interlude for them all.
  if (event?.type === 'cure') return { text, topic: `${event.name} ${event.disease}` };
  return { text, topic: event?.type === 'cooling' ? entry.text : undefined };
}

/** A whole fight in a sentence: how long it lasted, who was hurt and who fell. */
function tellFight(blows: readonly Told[], rounds: number): string | undefined {
  const wounds = blows.flatMap((blow) => {
    const event = eventOf(blow);
    const down = resultsOf(blow).some(({ type }) => type === 'down');
    return event?.type === 'damage' && event.points > 0
      ? { name: event.name, down, inParty: blow.who.length > 0 }
      : [];
  });
  const names = (found: typeof wounds): string[] => [...new Set(found.map(({ name }) => name))];
  const down = names(wounds.filter((wound) => wound.down));
  const hurt = names(wounds.filter(({ name, inParty }) => inParty && !down.includes(name)));
  const results = [
    hurt.length > 0 && `${listed(hurt)} ${hurt.length === 1 ? 'is' : 'are'} wounded`,
    down.length > 0 && `${listed(down)} ${down.length === 1 ? 'goes' : 'go'} down`,
  ].filter(Boolean);
  if (results.length === 0 && !blows.some((blow) => eventOf(blow)?.type === 'attack')) return undefined;
  const fight = rounds > 0 ? `a fight of ${counted(rounds, 'round')}` : 'a fight';
  return `In ${fight}, ${results.join(', and ') || 'none of the party is hurt'}`;
}

/** Without the table rolls that the GM rerolled, replaced or dismissed. */
function asPlayed(entries: readonly Told[]): Told[] {
  const dropped = new Set<Told>();
  let offered: Told | undefined;
  for (const entry of entries) {
    const event = eventOf(entry);
    if (
      offered &&
      (event?.type === 'dismissal' ||
        (event?.type === 'tableRoll' && (event.how === 'reroll' || event.how === 'pick')))
    )
      dropped.add(offered);
    if (event?.type === 'tableRoll') offered = entry;
  }
  return entries.filter((entry) => !dropped.has(entry));
}

/** A place reached and left again is passed through, and the day's distance then sums the march up. */
function withRoadJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let hasArrived = false;
  for (const line of lines) {
    const last = joined.at(-1);
    const { event, secret, text } = line;
    hasArrived ||= event?.type === 'arrival';
    // A departure that has more to tell, such as a fare, keeps its own sentence.
    const isBare = event?.type === 'departure' && event.place !== null && text.endsWith(event.place);
    if (isBare && last?.event?.type === 'arrival' && last.secret === secret) {
      joined[joined.length - 1] = { ...last, text: `The party passes through ${event.place}` };
    } else joined.push(hasArrived && event?.type === 'halt' ? { ...line, text: `${text} in all` } : line);
  }
  return joined;
}

/** What is worth telling of one day's entries, in order. */
export function linesOfDay(entries: readonly Told[]): Line[] {
  const lines: Line[] = [];
  let blows: Told[] = [];
  const endFight = (rounds: number): void => {
    const text = tellFight(blows, rounds);
    if (text) lines.push({ text, secret: blows.every(({ secret }) => secret), who: [] });
    blows = [];
  };
  for (const entry of asPlayed(entries)) {
    const [{ kind, who }, event] = [entry, eventOf(entry)];
    if (event?.type === 'encounterEnd') endFight(event.rounds);
    else if (kind === 'fight') blows.push(entry);
    const told = tell(entry);
    if (told) lines.push({ ...told, secret: entry.secret === true, who, event });
  }
  endFight(0);
  const lastOn = new Map(lines.map((line) => [line.topic, line]));
  return withRoadJoined(lines.filter((line) => line.topic === undefined || lastOn.get(line.topic) === line));
}

/** "Sleet, no travel today". */
export function weatherOfDay(entries: readonly Told[]): string {
  const event = eventOf(entries.findLast(({ kind }) => kind === 'weather') ?? {});
  if (event?.type !== 'weather') return '';
  const { sky: name, pace, temperature } = event;
  const going = pace === 0 ? 'no travel today' : pace < 100 ? 'slow going' : pace > 100 && 'good going';
  const extreme = temperature !== 'mild' && (temperature === 'heat' ? 'high heat' : 'extreme cold');
  return [name, going, extreme].filter(Boolean).join(', ');
}
