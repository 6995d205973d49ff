import { addToChecksum, dayOf, EMPTY_CHECKSUM, formatTime } from '../../core';
import { formatDate } from '../../rules/time';
import { type CampaignCopy, type CampaignHead, CHECKSUM_KEY, FORMAT_VERSION } from './format';
import { jsonInPieces } from './size';

export function headOf(
  { campaign, edits, entryCount }: Omit<CampaignCopy, 'pages'>,
  savedAt: string,
): CampaignHead {
  const { id, name, calendar, clock } = campaign;
  const date = `Day ${dayOf(clock)}, ${formatDate(calendar, clock)}, ${formatTime(clock)}`;
  return { id, name, date, entryCount, savedAt, edits };
}

function* body(head: CampaignHead, campaign: unknown, pages: string[], version: number): Generator<string> {
  const { savedAt, edits, id, name, date, entryCount } = head;
  const first = { format: 'waybook', version, savedAt, edits, about: { id, name, date, entryCount } };
  yield `${JSON.stringify(first).slice(0, -1)},\n"campaign":`;
  yield* jsonInPieces(campaign);
  yield ',\n"journal":[';
  for (const [index, page] of pages.entries()) yield `${index ? ',' : ''}\n${page.replaceAll('\n', ',\n')}`;
  yield '\n],';
}

/** A campaign file's text in small pieces, so that the caller can let other work run between them. */
export function* writeCampaignFile(
  head: CampaignHead,
  { campaign, pages }: { campaign: unknown; pages: string[] },
  version = FORMAT_VERSION,
): Generator<string> {
  let sum = EMPTY_CHECKSUM;
  for (const piece of body(head, campaign, pages, version)) {
    sum = addToChecksum(sum, piece);
    yield piece;
  }
  yield `${CHECKSUM_KEY}"${sum.toString(16)}"}\n`;
}
