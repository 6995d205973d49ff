import { HOUR } from '../../core';
import type { Entry } from '../../model';
import { eventOf, type JournalEvent } from '../../wording';

interface Read {
  entry: Entry;
  event: JournalEvent | undefined;
}

/** Who made a check, or whom its sequel is about. An entry holds no foe's id, so a foe goes by its name. */
function rollerOf({ entry: { who }, event }: Read): string | undefined {
  if (event?.type === 'forage' || event?.type === 'noticed') return who[0] ?? event.name;
  if (event?.type !== 'check') return undefined;
  // Where there is a target, a lone id may be the target's.
  return event.target === undefined || who.length > 1 ? (who[0] ?? event.being) : event.being;
}

/** Takes out the check that `revised` replaces, and what followed from it, which is written again. */
function retractCheck(kept: Read[], revised: Read): void {
  const isOwn = (read: Read): boolean => rollerOf(read) === rollerOf(revised);
  retract(
    kept,
    (read) => read.event?.type === 'check' && isOwn(read),
    (read) => read.event?.type === 'teamwork' || isOwn(read),
  );
}

/** Takes out the last of those kept that `isStart` holds for, and any after it that `isPart` holds for. */
function retract(
  kept: Read[],
  isStart: (read: Read) => boolean,
  isPart: (read: Read) => boolean = () => false,
): void {
  const start = kept.findLastIndex(isStart);
  if (start >= 0) kept.push(...kept.splice(start).filter((read, index) => index > 0 && !isPart(read)));
}

/** Takes out what the tracker held, back to the end of the encounter before. */
function retractFight(kept: Read[], at: number): void {
  const before = kept.findLastIndex(
    ({ entry, event }) =>
      entry.at < at - HOUR || event?.type === 'encounterEnd' || event?.type === 'dismissal',
  );
  const isPart = ({ entry, event }: Read): boolean =>
    entry.kind === 'fight' || event?.type === 'meeting' || event?.type === 'appears';
  kept.push(...kept.splice(before + 1).filter((read) => !isPart(read)));
}

/** The journal without what the GM took back: results overruled or rerolled, and encounters that never happened. */
export function asPlayed(entries: readonly Entry[]): Entry[] {
  const kept: Read[] = [];
  for (const entry of entries) {
    const event = eventOf(entry);
    if (event?.type === 'check' && event.revised) retractCheck(kept, { entry, event });
    if (event?.type === 'tableRoll' && (event.how === 'reroll' || event.how === 'pick'))
      retract(kept, ({ event: old }) => old?.type === 'tableRoll' && old.table === event.table);
    if (event?.type === 'dismissal' && event.tracked) retractFight(kept, entry.at);
    // A row that the players were told is not told a second time as the GM's roll.
    if (event?.type === 'dismissal' || event?.type === 'rowTold')
      retract(kept, ({ entry: { at }, event: old }) => at >= entry.at - HOUR && rowOf(old) === event.row);
    kept.push({ entry, event });
  }
  return kept.map(({ entry }) => entry);
}

function rowOf(event: JournalEvent | undefined): string | null | undefined {
  return event?.type === 'tableRoll' ? event.result : event?.type === 'rowTold' ? event.row : undefined;
}
