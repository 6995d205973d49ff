import type { Being, Campaign, DueRoll, DueSave, Result, Subject } from '../model';
import { awaitsRuling, rollEnduranceLoss } from '../rules/ailments';
import {
  mayUseWillpower,
  type PreparedTest,
  prepareTest,
  rerollWithWillpower,
  rollTest,
  workingOf,
} from '../rules/checks';
import { makeEncounterCheck } from '../rules/encounters';
import type { Play } from '../rules/engine';
import { couldKill, isSecretSave, purposeOfSave, ruleOf, stillThreatens } from '../rules/hazards';
import { rollNavigation, rollSearch } from '../rules/navigation';
import { beingOf, findBeing, isCharacter, isDead, livingCharacter } from '../rules/party';
import { passes, subjectName } from '../rules/rulesets';
import { rollForaging, rollWeather } from '../rules/travel';
import { countLuck } from './luck';

const FORTITUDE: Subject = { kind: 'save', id: 'fortitude' };

function subjectOfSave(campaign: Campaign, save: DueSave): Subject {
  return ruleOf(save).skill?.(campaign) ?? FORTITUDE;
}

export function prepareSave(campaign: Campaign, save: DueSave): PreparedTest {
  const rule = ruleOf(save);
  const test = { who: save.who, subject: subjectOfSave(campaign, save), dc: rule.dc(campaign, save) };
  return prepareTest(campaign, test, rule.help?.(campaign, beingOf(campaign, save.who), save));
}

/** `typedAmount` is the real roll of what a failure brings, such as extra damage or days of incubation. */
function resolveSave(
  play: Play,
  being: Being,
  save: DueSave,
  { outcome }: Result,
  typedAmount?: number,
): void {
  const rule = ruleOf(save);
  if (outcome === 'half' && rule.half) rule.half(play, being, save, typedAmount);
  else if (passes(outcome)) rule.pass?.(play, being, save);
  else rule.fail(play, being, save, typedAmount);
}

/** A roll lapses when its roller has left, died or is at death's door, or its cause has gone, while it waited. */
function hasLapsed(campaign: Campaign, due: DueRoll): boolean {
  if (!('who' in due)) return false;
  const being = findBeing(campaign, due.who);
  if (!being || isDead(being) || awaitsRuling(campaign, due.who)) return true;
  if (due.kind === 'forage') return false;
  return due.kind === 'save' ? !stillThreatens(campaign, being, due) : !campaign.rules.hazards[due.cause];
}

/** A roll waits for a player's own dice, for a choice about Willpower, or because it could kill. */
export function needsPerson(campaign: Campaign, due: DueRoll): boolean {
  if (!('who' in due)) return campaign.rules.gmRollsOwnDice;
  if (hasLapsed(campaign, due)) return false;
  const being = beingOf(campaign, due.who);
  if (!isCharacter(being) || being.absent) return false;
  if (due.kind === 'save' && due.failed) return mayUseWillpower(being, due.failed);
  return being.rollsOwnDice || couldKill(being, due);
}

/** A half save that still brings some harm. Against anything else it is a pass. */
function isHalfSave(save: DueSave, { outcome }: Result): boolean {
  return outcome === 'half' && ruleOf(save).half !== undefined;
}

function reportSave({ campaign, journal }: Play, being: Being, save: DueSave, result: Result): void {
  if (!journal) return;
  const passed = passes(result.outcome);
  const name = subjectName(campaign, subjectOfSave(campaign, save));
  const rule = ruleOf(save);
  const [isCheck, isHalf] = [rule.skill !== undefined, isHalfSave(save, result)];
  journal.add('save', {
    who: being,
    test: name,
    ...purposeOfSave(campaign, save),
    passed,
    ...(isCheck && { isCheck }),
    ...(isHalf && { isHalf }),
    roll: workingOf(result),
    secret: isSecretSave(campaign, save),
    quiet: !isCheck && !isHalf && (passed || rule.isRecovery),
  });
}

/** A failed recovery costs nothing, so it is not worth stopping the clock for unless it already has. */
function offersWillpower(being: Being, save: DueSave, result: Result): boolean {
  return (
    mayUseWillpower(being, result) && (!ruleOf(save).isRecovery || (isCharacter(being) && being.rollsOwnDice))
  );
}

function rollSave(play: Play, save: DueSave, typed?: readonly number[], typedAmount?: number): void {
  const prepared = prepareSave(play.campaign, save);
  const result = rollTest(play, prepared, typed);
  reportSave(play, prepared.being, save, result);
  if (play.luck) countLuck(play.luck, play.campaign, save, prepared, passes(result.outcome));
  const costs = !passes(result.outcome) || isHalfSave(save, result);
  if (costs && offersWillpower(prepared.being, save, result))
    play.campaign.dueRolls.unshift({ ...save, failed: result });
  else resolveSave(play, prepared.being, save, result, typedAmount);
}

/** Ends a failed or half save that was waiting on Willpower, with a reroll or without. */
export function decideOnWillpower(
  play: Play,
  save: DueSave,
  failed: Result,
  { spend, die, amount }: { spend: boolean; die?: number; amount?: number },
): void {
  const { campaign } = play;
  const being = beingOf(campaign, save.who);
  const result = spend
    ? rerollWithWillpower(play, being, subjectOfSave(play.campaign, save), failed, die)
    : failed;
  if (spend) reportSave(play, being, save, result);
  else {
    play.journal?.add(isHalfSave(save, failed) ? 'halfSaveStands' : 'failureStands', {
      who: being,
      ...purposeOfSave(campaign, save),
      secret: isSecretSave(campaign, save),
    });
  }
  resolveSave(play, being, save, result, amount);
}

function spendsByProtocol(campaign: Campaign, save: DueSave, failed: Result): boolean {
  const being = beingOf(campaign, save.who);
  const { spendWillpower } = campaign.protocols;
  if (spendWillpower === 'never' || ruleOf(save).isRecovery || !mayUseWillpower(being, failed)) return false;
  // A reroll could turn a half save into a failure, which is a gamble for the player to take.
  if (isHalfSave(save, failed)) return false;
  return spendWillpower === 'onFailure' || couldKill(being, save);
}

/** Makes a roll that has been taken off the list, with real dice where they are given. */
export function makeRoll(play: Play, due: DueRoll, typed?: readonly number[], typedAmount?: number): void {
  const { campaign } = play;
  if (hasLapsed(campaign, due)) return;
  switch (due.kind) {
    case 'save':
      if (!due.failed) return rollSave(play, due, typed, typedAmount);
      return decideOnWillpower(play, due, due.failed, { spend: spendsByProtocol(campaign, due, due.failed) });
    case 'loss':
      return rollEnduranceLoss(play, livingCharacter(campaign, due.who), due.cause, typed?.[0]);
    case 'forage':
      return rollForaging(play, livingCharacter(campaign, due.who), typed);
    case 'navigation':
      return rollNavigation(play, typed, typedAmount);
    case 'search':
      return rollSearch(play, typed);
    case 'encounterCheck':
      return makeEncounterCheck(play, due.tableId, due.quietShare, typed);
    case 'weather':
      return rollWeather(play, due.climateId, typed?.[0]);
  }
}
