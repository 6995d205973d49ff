import type { AppCommandId } from '#shared/host';
import { writeNote } from '../journal';
import {
  closeCampaign,
  currentHistory,
  currentLastStep,
  exportCampaign,
  host,
  importCampaign,
  isCampaignOpen,
  redo,
  undo,
} from '../store';
import { commitTyping, goTo, toast, toggleTheme } from '../ui';
import { act } from '../widgets';
import { toggleOverlay } from './overlay';

function stepBack(): void {
  const { undoLabel } = currentHistory();
  undo();
  toast(undoLabel ? `Undone: ${undoLabel}` : 'There is nothing to undo.', { topic: 'history' });
}

function stepForward(): void {
  const { redoLabel } = currentHistory();
  redo();
  toast(redoLabel ? `Redone: ${redoLabel}` : 'There is nothing to redo.', { topic: 'history' });
}

async function openPlayerWindow(): Promise<void> {
  const answer = await host.openPlayerWindow({});
  if ('failure' in answer) toast(answer.failure, { tone: 'bad' });
}

const ACTIONS: Record<AppCommandId, () => unknown> = {
  allCampaigns: () => closeCampaign(),
  import: () => importCampaign(),
  export: () => exportCampaign(),
  undo: stepBack,
  redo: stepForward,

  travelDay: () => act({ type: 'travelDay' }),
  travelUntil: () => act({ type: 'travelUntilEvent' }),
  continue: () => act({ type: 'resume' }),
  longRest: () => act({ type: 'longRest' }),
  interlude: () => act({ type: 'interlude' }),
  startSession: () => act({ type: 'startSession' }),
  passTime: () => goTo('travel', { what: 'passTime' }),
  montage: () => goTo('travel', { what: 'montage' }),
  rollDice: () => goTo('checks', { what: 'dice' }),
  writeNote,

  party: () => goTo('party'),
  travel: () => goTo('travel'),
  forecast: () => goTo('forecast'),
  encounters: () => goTo('encounters'),
  ailments: () => goTo('ailments'),
  checks: () => goTo('checks'),
  journal: () => goTo('journal'),
  rules: () => goTo('rules'),
  files: () => goTo('files'),

  palette: () => toggleOverlay('palette'),
  keys: () => toggleOverlay('keys'),
  playerWindow: openPlayerWindow,
  theme: toggleTheme,
};

const NEED_NO_CAMPAIGN: readonly AppCommandId[] = ['import', 'palette', 'keys', 'theme'];

export function isAvailable(id: AppCommandId): boolean {
  return isCampaignOpen() || NEED_NO_CAMPAIGN.includes(id);
}

/** Does what a key, a menu, the palette or a button of the frame asks. */
export function runCommand(id: AppCommandId): void {
  if (!isAvailable(id)) return toast('Open a campaign first.');
  commitTyping();
  ACTIONS[id]();
}

export function rollFromPalette(dice: string): void {
  const entry = act({ type: 'rollDice', dice }) ? currentLastStep()?.entries[0] : undefined;
  if (entry) toast(entry.text, { tone: 'accent', topic: 'dice' });
}
