import { counted, refuse, sum } from '../../core';
import { knownDice } from '../../core/dice';
import {
  type Being,
  type Campaign,
  type Character,
  type DueRoll,
  type DueSave,
  LETHAL_EXHAUSTION,
  LOSS_DICE,
} from '../../model';
import { lossCouldKill, worstLoss } from '../ailments';
import { isCharacter } from '../party';
import { currentEndurance } from '../rulesets';
import type { SaveRule, Threat } from './hazard';
import { HAZARDS, isSwitchedOn } from './list';

type KindOfSave = SaveRule & { cause: string };

// Each rule is handed only its own kind of save.
const KINDS = new Map(
  Object.entries<Threat<Being>>(HAZARDS).flatMap(([cause, { saves }]) =>
    Object.entries(saves).map(([against, rule]) => [against, { ...rule, cause }]),
  ),
);

export function isKnownSave({ against }: DueSave): boolean {
  return KINDS.has(against);
}

/** The rule of a save, with the hazard that calls for it. */
export function ruleOf({ against }: DueSave): KindOfSave {
  return KINDS.get(against) ?? refuse(`No hazard calls for a save against “${against}”.`, 'fault');
}

/** What the save is against, or what a recovery is for. */
export function purposeOfSave(campaign: Campaign, save: DueSave): { stake: string; isRecovery: boolean } {
  return { stake: ruleOf(save).words(campaign, save), isRecovery: ruleOf(save).isRecovery === true };
}

export function isSecretSave(campaign: Campaign, save: DueSave): boolean {
  return ruleOf(save).isSecret?.(campaign, save) === true;
}

/** Whether the reason for a save still stands; the GM may have cured it or switched it off while it waited. */
export function stillThreatens(campaign: Campaign, being: Being, save: DueSave): boolean {
  const rule = ruleOf(save);
  if (!rule.isRecovery && !isSwitchedOn(campaign.rules, rule.cause)) return false;
  if (!rule.reachesFoes && !isCharacter(being)) return false;
  return rule.stands?.(campaign, being, save) ?? true;
}

function costOf(being: Being, due: DueRoll): ReturnType<SaveRule['cost']> {
  if (due.kind === 'loss') return due.cause;
  return due.kind === 'save' ? ruleOf(due).cost(being) : null;
}

export function couldKill(being: Being, due: DueRoll): boolean {
  const cost = costOf(being, due);
  if (cost === null || !isCharacter(being)) return false;
  return cost === 'level' ? being.exhaustion.length + 1 >= LETHAL_EXHAUSTION : lossCouldKill(being, cost);
}

/** What hangs on a save, in a sentence or two. */
export function describeStakes(campaign: Campaign, being: Being, save: DueSave): string {
  const cost = costOf(being, save);
  const stakes = ruleOf(save).stakes?.(campaign, being, save) ?? '';
  if (cost === null || !isCharacter(being)) return stakes;
  const failure =
    cost === 'level'
      ? `is exhaustion level ${being.exhaustion.length + 1}`
      : `costs ${LOSS_DICE[cost]} Endurance, of ${currentEndurance(being)} left`;
  return `A failure ${failure}. ${stakes}`.trim();
}

/** The dice of what a failed save brings, if there is anything to roll. */
export function amountAtStake(campaign: Campaign, save: DueSave): { name: string; dice: string } | null {
  const amount = ruleOf(save).amount?.(campaign, save);
  if (!amount || amount.dice === '') return null;
  const { min, max } = knownDice(amount.dice);
  return min < max ? amount : null;
}

/** How this roll could kill, alone or with the character's other waiting rolls; null if it cannot. */
export function describeDanger(
  character: Character,
  due: DueRoll,
  waiting: readonly DueRoll[],
): string | null {
  const { id, name, exhaustion } = character;
  const cost = costOf(character, due);
  const costs = waiting.flatMap(
    (other) => ('who' in other && other.who === id && costOf(character, other)) || [],
  );
  const losses = costs.filter((other) => other !== 'level');
  if (cost === 'level') {
    const toDeath = LETHAL_EXHAUSTION - exhaustion.length;
    if (costs.length - losses.length < toDeath) return null;
    return `${toDeath === 1 ? 'A failure' : `Failing ${counted(toDeath, 'save')} here`} kills ${name}.`;
  }
  const left = currentEndurance(character);
  if (cost === null || sum(losses.map(worstLoss)) < left) return null;
  return `${worstLoss(cost) >= left ? 'This' : 'Together, these rolls'} could kill ${name}, who has ${left} Endurance left.`;
}
