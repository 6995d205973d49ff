import {
  Biohazard,
  CircleAlert,
  Dices,
  FlaskConical,
  PawPrint,
  Table2,
  User,
  type LucideIcon,
} from 'lucide-react';
import { titled } from '#shared/core';
import { diceProblem } from '#shared/core/dice';
import { APP_COMMANDS } from '#shared/host';
import type { Campaign } from '#shared/model';
import { ACTS } from '../ailments';
import { goTo, type ScreenId } from '../ui';
import { isAvailable, rollFromPalette, runCommand } from './actions';
import { ACT_DESTINATIONS, type Destination, TAB_DESTINATIONS } from './destinations';
import { COMMAND_ICONS } from './icons';

/** A line of the command palette. */
export interface Choice {
  id: string;
  label: string;
  kind: string;
  /** Other words that a GM may look for it by. */
  words?: string;
  icon: LucideIcon;
  key?: string;
  run: () => void;
}

const KINDS_FIRST = ['Play', 'Go'];

function commandChoices(): Choice[] {
  const commands = APP_COMMANDS.filter(({ id }) => id !== 'palette' && isAvailable(id));
  return [
    ...commands.filter(({ menu }) => KINDS_FIRST.includes(menu)),
    ...commands.filter(({ menu }) => !KINDS_FIRST.includes(menu)),
  ].map(({ id, label, menu, key }) => ({
    id,
    label,
    key,
    kind: menu === 'Go' ? 'Screen' : '',
    icon: COMMAND_ICONS[id],
    run: () => runCommand(id),
  }));
}

/** Acts that open a dialog, and the tabs of every screen. */
function screenChoices({ rules }: Campaign): Choice[] {
  const ailments = ACTS.filter(({ hazard }) => !hazard || rules.hazards[hazard]).map(
    ({ kind, label, icon }): Destination => ({ label, icon, screen: 'ailments', focus: { what: kind } }),
  );
  return [...ACT_DESTINATIONS, ...ailments, ...TAB_DESTINATIONS].map(({ screen, focus, ...named }) => ({
    ...named,
    id: `${screen}:${named.label}`,
    kind: focus.what ? '' : titled(screen),
    run: () => goTo(screen, focus),
  }));
}

function recordChoices(
  records: readonly { id: string; name: string }[],
  kind: string,
  icon: LucideIcon,
  screen: ScreenId,
  tab?: string,
): Choice[] {
  return records.map(({ id, name }) => ({
    id: `${kind}:${id}`,
    label: name,
    kind,
    icon,
    run: () => goTo(screen, { tab, id }),
  }));
}

export function allChoices(campaign: Campaign | null): Choice[] {
  if (!campaign) return commandChoices();
  const { party, library } = campaign;
  return [
    ...commandChoices(),
    ...screenChoices(campaign),
    ...recordChoices(party, 'Character', User, 'party'),
    ...recordChoices(library.tables, 'Table', Table2, 'encounters', 'tables'),
    ...recordChoices(library.creatures, 'Creature', PawPrint, 'encounters', 'creatures'),
    ...recordChoices(library.diseases, 'Disease', Biohazard, 'ailments', 'diseases'),
    ...recordChoices(library.poisons, 'Poison', FlaskConical, 'ailments', 'poisons'),
    ...recordChoices(library.conditions, 'Condition', CircleAlert, 'ailments', 'conditions'),
  ];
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
