import { copyName } from '#shared/core';
import { type CampaignCopy, freeName, linesOf, toPages } from '#shared/io/file';
import { type Context, formatSavedAt, newWriter, notify } from './context';
import { firstLoaded } from './journal';
import type { Sitting } from './state';
import { stepBodies, type Vault } from './vault';

export function asNewCampaign(copy: CampaignCopy, name: string): CampaignCopy {
  return {
    ...copy,
    campaign: { ...copy.campaign, id: crypto.randomUUID(), name },
    edits: { [newWriter()]: 1 },
  };
}

/** Our side of a campaign that changed in two places, under a name of its own. */
export function keptApart(context: Context, copy: CampaignCopy): CampaignCopy {
  const { name } = copy.campaign;
  const dated = copyName(name, `kept ${formatSavedAt(new Date().toISOString())}`);
  const ours = freeName(dated, context.state.getState().campaigns);
  notify(context, {
    tone: 'warn',
    title: `“${name}” was changed in two places, so both were kept`,
    text: `What was played here is now “${ours}”. What was played elsewhere is still “${name}”. Both are in your list of campaigns.`,
  });
  return asNewCampaign(copy, ours);
}

/** The journal from the store where that reaches the loaded entries, else from the file. */
async function olderLines({ host }: Context, source: Vault, sitting: Sitting): Promise<string[]> {
  const { id } = sitting.campaign;
  const pages = await source.pages(id).catch(() => []);
  const stored = pages.filter(({ index }, at) => index === at).flatMap(({ text }) => linesOf(text));
  if (stored.length >= firstLoaded(sitting)) return stored;
  const file = await host.readCampaign({ id }).catch(() => undefined);
  const filed = file && 'pages' in file ? file.pages.flatMap(linesOf) : [];
  return filed.length > stored.length ? filed : stored;
}

/**
 * Stores the campaign on screen whole, when the store cannot take it change by change: it has lost the
 * campaign, or holds another window's. Must run in the `commits` queue.
 */
export async function rescue(
  context: Context,
  how: 'inPlace' | 'apart',
  source = context.vault,
): Promise<void> {
  const { state } = context;
  const before = state.getState().sitting;
  if (!before) return;
  const older = await olderLines(context, source, before);

  // The GM may have played on during that wait. Nothing may be awaited from here until `generation` has risen.
  const sitting = state.getState().sitting ?? before;
  const first = Math.min(firstLoaded(sitting), older.length);
  const whole = first === firstLoaded(sitting);
  const lines = older
    .slice(0, first)
    .concat(sitting.entries.map(({ seq: _seq, ...entry }) => JSON.stringify(entry)));
  let copy = {
    campaign: sitting.campaign,
    edits: sitting.edits,
    entryCount: lines.length,
    pages: toPages(lines),
  };
  // A journal with a gap must never pass for the campaign and overwrite its file.
  if (how === 'apart' || !whole) copy = keptApart(context, copy);
  // Steps that were never read are lost with the store, or are now another window's.
  const steps = sitting.steps.filter((step) => stepBodies.has(step));
  const history = whole ? { steps, stepsDone: sitting.stepsDone } : { steps: [], stepsDone: 0 };
  const entries = sitting.entries.map((entry, at) => ({ ...entry, seq: first + at }));
  const { pages: _pages, ...version } = copy;
  context.generation++;
  state.setState({ sitting: { ...sitting, ...version, ...history, entries }, filedRevision: 0 });

  if (!(await context.vault.put(copy, null, history))) return rescue(context, 'apart');
  await context.vault.setLastOpen(copy.campaign.id);
}
