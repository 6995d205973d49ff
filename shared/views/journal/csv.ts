import { byId, dayOf, formatTime } from '../../core';
import { writeCsv } from '../../core/text';
import type { Campaign, Entry } from '../../model';
import { formatDate } from '../../rules/time';
import { OUTCOME_NAMES } from '../../wording';
import { everyoneIn } from '../../world';
import { inOrderOfTime } from './rows';

type Cell = (entry: Entry, campaign: Campaign) => string | number | undefined;

const COLUMNS: Record<string, Cell> = {
  Session: ({ session }) => session,
  Journey: ({ journey }) => journey,
  Day: ({ at }) => dayOf(at),
  Date: ({ at }, { calendar }) => formatDate(calendar, at, 'long'),
  Time: ({ at }) => formatTime(at),
  Kind: ({ kind }) => kind,
  Who: ({ who }, campaign) => who.flatMap((id) => byId(everyoneIn(campaign), id)?.name ?? []).join(', '),
  Text: ({ text, aside }) => (aside ? `${text} (${aside})` : text),
  Dice: ({ roll }) => roll?.dice,
  Faces: ({ roll }) => roll?.faces.join(roll.natural === undefined ? ' + ' : ' or '),
  Modifiers: ({ roll }) =>
    roll?.modifiers.map(({ name, value }) => `${name} ${value < 0 ? '' : '+'}${value}`).join(', '),
  Total: ({ roll }) => roll?.total,
  DC: ({ roll }) => roll?.dc,
  Outcome: ({ roll }) => roll?.outcome && OUTCOME_NAMES[roll.outcome],
  Reasons: ({ roll }) => roll?.reasons?.join(', '),
  Consequences: ({ consequences }) => consequences.join(', '),
  Secret: ({ secret }) => (secret ? 'yes' : 'no'),
};

/** The GM's whole journal, secrets included, oldest first. */
export function journalCsv(campaign: Campaign, entries: readonly Entry[]): string {
  const hasSplit = entries.some(({ group }) => group);
  const columns: Record<string, Cell> = hasSplit
    ? { ...COLUMNS, Group: ({ group }) => group?.name }
    : COLUMNS;
  const cells = Object.values(columns);
  const rows = inOrderOfTime(entries).map((entry) => cells.map((cell) => cell(entry, campaign) ?? ''));
  return writeCsv([Object.keys(columns), ...rows]);
}
