import { Dices, type LucideIcon } from 'lucide-react';
import { diceProblem } from '#shared/core/dice';
import type { Campaign } from '#shared/model';
import { currentLastStep } from '../store';
import { goTo, toast } from '../ui';
import { act } from '../widgets';
import { ACTIONS, isAvailable, runAction } from './actions';
import { SCREEN_IDS, type ScreenId, SCREENS } from './screens';

/** A line of the command palette. */
export interface Choice {
  id: string;
  label: string;
  kind: string;
  /** Other words that a GM may look for it by. */
  words?: string;
  notes?: string;
  icon: LucideIcon;
  key?: string;
  run: () => void;
}

/** A screen's dialogs and tabs. A dialog with a key is an action already. */
function placesOn(screen: ScreenId, campaign: Campaign): Choice[] {
  const { label, icon, dialogs = [], tabs = [] } = SCREENS[screen];
  return [
    ...dialogs
      .filter(({ key, isOffered }) => !key && isOffered?.(campaign) !== false)
      .map((dialog) => ({ ...dialog, kind: '', run: () => goTo(screen, { what: dialog.id }) })),
    ...tabs.map((tab) => ({ icon, ...tab, kind: label, run: () => goTo(screen, { tab: tab.id }) })),
  ].map((choice) => ({ ...choice, id: `${screen}:${choice.id}` }));
}

function recordsOn(screen: ScreenId, campaign: Campaign): Choice[] {
  const spec = SCREENS[screen];
  return [{ ...spec, id: undefined }, ...(spec.tabs ?? [])].flatMap(
    ({ id: tab, icon = spec.icon, records }) =>
      records?.of(campaign).map(({ id, name, notes }) => ({
        id: `${records.kind}:${id}`,
        label: name,
        notes,
        kind: records.kind,
        icon,
        run: () => goTo(screen, { tab, id }),
      })) ?? [],
  );
}

export function allChoices(campaign: Campaign | null): Choice[] {
  const actions = ACTIONS.filter(
    (action) =>
      action.id !== 'palette' && isAvailable(action) && (!campaign || action.isOffered?.(campaign) !== false),
  ).map((action) => ({
    ...action,
    kind: action.menu === 'Go' ? 'Screen' : '',
    run: () => runAction(action.id),
  }));
  if (!campaign) return actions;
  return [
    ...actions,
    ...[placesOn, recordsOn].flatMap((find) => SCREEN_IDS.flatMap((id) => find(id, campaign))),
  ];
}

function rollFromPalette(dice: string): void {
  const entry = act({ type: 'rollDice', dice }) ? currentLastStep()?.entries[0] : undefined;
  if (entry) toast(entry.text, { tone: 'accent', topic: 'dice' });
}

/** What "2d6+1" or "roll d20" asks for: a roll, the reason that it is not dice, or nothing of the kind. */
export function diceChoice(query: string): Choice | { message: string } | undefined {
  const dice = query.replace(/^\s*\/?r(oll)?\s+/i, '').trim();
  if (!/\dd|(^|\W)d[\d%]/i.test(dice)) return undefined;
  return (
    diceProblem(dice) ?? {
      id: 'dice',
      label: `Roll ${dice}`,
      kind: 'Dice',
      icon: Dices,
      run: () => rollFromPalette(dice),
    }
  );
}
