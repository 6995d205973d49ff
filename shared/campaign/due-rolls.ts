import { awaitsRuling } from '../ailments/death';
import { rollEnduranceLoss } from '../ailments/endurance';
import {
  describeSave,
  failureCouldKill,
  isSecretSave,
  lossCouldKill,
  prepareSave,
  resolveSave,
  stillThreatens,
  threatOf,
} from '../ailments/saves';
import { mayUseWillpower, rerollWithWillpower, rollTest, workingOf } from '../checks/roll';
import { makeEncounterCheck } from '../encounters/checks';
import type { Turn } from '../engine/turn';
import type { Being, Campaign, DueRoll, DueSave, Result } from '../model';
import { beingOf, findBeing, isCharacter, isDead, livingCharacter } from '../party/members';
import { passes, rulesetOf } from '../rulesets';
import { rollWeather } from '../travel/weather';

/** A roll lapses when its roller has left, died or is at death's door, or its cause has gone, while it waited. */
function hasLapsed(campaign: Campaign, due: DueRoll): boolean {
  if (due.kind !== 'save' && due.kind !== 'loss') return false;
  const being = findBeing(campaign, due.who);
  if (!being || isDead(being) || awaitsRuling(campaign, due.who)) return true;
  return due.kind === 'save' ? !stillThreatens(campaign, being, due) : !campaign.rules.hazards[due.cause];
}

/** A roll waits for a player's own dice, for a choice about Willpower, or because it could kill. */
export function needsPerson(campaign: Campaign, due: DueRoll): boolean {
  if (due.kind !== 'save' && due.kind !== 'loss') return campaign.rules.gmRollsOwnDice;
  if (hasLapsed(campaign, due)) return false;
  const being = beingOf(campaign, due.who);
  if (!isCharacter(being)) return false;
  if (due.kind === 'loss') return being.rollsOwnDice || lossCouldKill(being, due.cause);
  return due.failed ? mayUseWillpower(being, due.failed) : being.rollsOwnDice || failureCouldKill(being, due);
}

function reportSave({ campaign, journal }: Turn, being: Being, save: DueSave, result: Result): void {
  if (!journal) return;
  const passed = passes(result.outcome);
  const name = rulesetOf(campaign).subjectName(campaign.rules, { kind: 'save', id: 'fortitude' });
  journal.add(
    'save',
    `${being.name} ${passed ? 'passes' : 'fails'} a ${name} save ${describeSave(campaign, save)}`,
    {
      about: [being],
      roll: workingOf(result),
      event: { type: 'save', name: being.name, threat: threatOf(campaign, save) },
      secret: isSecretSave(campaign, save),
      quiet: passed || save.against === 'warming',
    },
  );
}

/** A failed warming save costs nothing, so it is not worth stopping the clock for unless it already has. */
function offersWillpower(being: Being, save: DueSave, result: Result): boolean {
  return (
    mayUseWillpower(being, result) &&
    (save.against !== 'warming' || (isCharacter(being) && being.rollsOwnDice))
  );
}

function rollSave(turn: Turn, save: DueSave, typed?: readonly number[], typedAmount?: number): void {
  const prepared = prepareSave(turn.campaign, save);
  const result = rollTest(turn, prepared, typed);
  reportSave(turn, prepared.being, save, result);
  const passed = passes(result.outcome);
  if (!passed && offersWillpower(prepared.being, save, result))
    turn.campaign.dueRolls.unshift({ ...save, failed: result });
  else resolveSave(turn, save, passed, typedAmount);
}

/** Ends a failed save that was waiting on Willpower, with a reroll or without. */
export function decideOnWillpower(
  turn: Turn,
  save: DueSave,
  failed: Result,
  { spend, die, amount }: { spend: boolean; die?: number; amount?: number },
): void {
  const { campaign } = turn;
  const being = beingOf(campaign, save.who);
  const result = spend
    ? rerollWithWillpower(turn, being, { kind: 'save', id: 'fortitude' }, failed, die)
    : failed;
  if (spend) reportSave(turn, being, save, result);
  else {
    turn.journal?.add('save', `${being.name} lets the failure ${describeSave(campaign, save)} stand`, {
      about: [being],
      event: { type: 'save', name: being.name, threat: threatOf(campaign, save) },
      secret: isSecretSave(campaign, save),
      quiet: true,
    });
  }
  resolveSave(turn, save, passes(result.outcome), amount);
}

function spendsByProtocol(campaign: Campaign, save: DueSave, failed: Result): boolean {
  const being = beingOf(campaign, save.who);
  const { spendWillpower } = campaign.protocols;
  if (spendWillpower === 'never' || save.against === 'warming' || !mayUseWillpower(being, failed))
    return false;
  return spendWillpower === 'onFailure' || failureCouldKill(being, save);
}

/** Makes a roll that has been taken off the list, with real dice where they are given. */
export function makeRoll(turn: Turn, due: DueRoll, typed?: readonly number[], typedAmount?: number): void {
  const { campaign } = turn;
  if (hasLapsed(campaign, due)) return;
  switch (due.kind) {
    case 'save':
      if (!due.failed) return rollSave(turn, due, typed, typedAmount);
      return decideOnWillpower(turn, due, due.failed, { spend: spendsByProtocol(campaign, due, due.failed) });
    case 'loss':
      return rollEnduranceLoss(turn, livingCharacter(campaign, due.who), due.cause, typed?.[0]);
    case 'encounterCheck':
      return makeEncounterCheck(turn, due.tableId, due.quietShare, typed);
    case 'weather':
      return rollWeather(turn, due.climateId, typed?.[0]);
  }
}
