import type { Refusal } from '#shared/core';
import type { Campaign, WholeCampaign } from '#shared/model';
import type { Command } from '#shared/play';
import { campaignOf } from '#shared/world';
import * as commits from './commit';
import type { Context } from './context';
import { createState } from './start';
import type { LastStep, State } from './state';
import { type Amendment, type HistoryLabels, historyLabels } from './steps';
import { groupNow, nextViewed } from './viewed';

/** The one store of this window. Screens can read it before it has started. */
export const state = createState();

// The first to subscribe, so that no screen draws a new campaign for the wrong group.
state.subscribe(({ sitting, viewed }, { sitting: before }) => {
  if (!sitting || sitting.campaign === before?.campaign) return;
  const next = nextViewed(viewed, before?.campaign, sitting.campaign);
  if (next !== viewed) state.setState({ viewed: next });
});

export function viewGroup(groupId: string): void {
  state.setState({ viewed: { groupId } });
}

let started: Context | undefined;

export function setContext(context: Context): void {
  started = context;
}

export function theContext(): Context {
  if (!started) throw new Error('The store has not been started.');
  return started;
}

export function isCampaignOpen(): boolean {
  return state.getState().sitting !== null;
}

const views = new WeakMap<WholeCampaign, Campaign>();

/** The campaign of the group in view. It is one object for each state, so that what is worked out from it can be kept. */
export function inView(whole: WholeCampaign): Campaign {
  const groupId = groupNow(whole, state.getState().viewed.groupId)?.id;
  const kept = views.get(whole);
  const view = kept && kept.groupId === groupId ? kept : campaignOf(whole, groupId);
  views.set(whole, view);
  return view;
}

export function campaignIn({ sitting }: State): Campaign {
  if (!sitting) throw new Error('No campaign is open.');
  return inView(sitting.campaign);
}

/** For a handler, which needs the campaign as it is now and no redraw. */
export function currentCampaign(): Campaign {
  return campaignIn(state.getState());
}

export function currentHistory(): HistoryLabels {
  return historyLabels(state.getState().sitting);
}

export function currentLastStep(): LastStep | null {
  return state.getState().sitting?.lastStep ?? null;
}

/** Applies a command, for the group in view unless it names another, and commits it in the background. */
export function dispatch(command: Command): Refusal | undefined {
  const groupId = isCampaignOpen() ? currentCampaign().groupId : undefined;
  return commits.dispatch(theContext(), { groupId, ...command });
}

export function undo(): void {
  commits.undo(theContext()).catch(reportError);
}

export function beforeClockRan(): Promise<WholeCampaign | undefined> {
  return commits.beforeClockRan(theContext());
}

export function redo(): void {
  commits.redo(theContext()).catch(reportError);
}

/** Changes a loaded journal entry, as a step that can be undone. */
export function amendEntry(seq: number, amendment: Amendment, label: string): void {
  commits.amendEntry(theContext(), seq, amendment, label);
}
