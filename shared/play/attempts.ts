import type { Attempt, Campaign, LastCheck, Purpose, Result, Test } from '../model';
import { type PreparedTest, rollTest, successesNeeded, workingOf } from '../rules/checks';
import type { Play } from '../rules/engine';
import { noteAttack } from '../rules/fights';
import { beingOf, comeIntoView, findBeing, isCharacter } from '../rules/party';
import { rollStealth, settleDisarming, settleSneaking, settleSpotting, trapOf } from '../rules/perception';
import { passes, subjectName } from '../rules/rulesets';
import { wakeCamp } from '../rules/senses';
import { settleForaging } from '../rules/travel';

export function rollFor(play: Play, purpose: Purpose, prepared: PreparedTest, typed?: number[]): Result {
  return (purpose.kind === 'sneak' ? rollStealth : rollTest)(play, prepared, typed);
}

function countPassed(attempts: readonly Pick<Attempt, 'result'>[]): number {
  return attempts.filter(({ result }) => result && passes(result.outcome)).length;
}

/** At least half must succeed, and someone who may not roll counts as a failure. */
export function teamPasses(attempts: readonly Pick<Attempt, 'result'>[]): boolean {
  return countPassed(attempts) >= successesNeeded(attempts.length);
}

/** Rolls that would give something away are secret whatever the GM asks. */
export function isSecretCheck(campaign: Campaign, purpose: Purpose, tests: readonly Test[]): boolean {
  if (purpose.kind === 'spot') return true;
  if (purpose.kind === 'disarm') return !trapOf(campaign, purpose.trapId).revealed;
  return purpose.kind === 'sneak' && tests.some(({ who }) => !isCharacter(beingOf(campaign, who)));
}

/**
 * Writes an attempt in the journal and carries out what it was for. It is called again after a reroll or
 * a ruling, so each consequence replaces the one before it. `typedAmount` is a real roll of what is foraged.
 */
export function settleAttempt(
  play: Play,
  check: LastCheck,
  attempt: Attempt,
  { typedAmount, revised = false }: { typedAmount?: number; revised?: boolean } = {},
): void {
  const { campaign, journal } = play;
  const { test, result } = attempt;
  const { purpose, secret } = check;
  const being = beingOf(campaign, test.who);
  const name = subjectName(campaign, test.subject);
  if (!result)
    return journal?.add('barred', { who: being, test: name, inTeam: purpose.kind === 'teamwork', secret });
  const target = test.targetId === undefined ? undefined : findBeing(campaign, test.targetId);
  if (test.subject.kind === 'attack' && target)
    return noteAttack(play, { attacker: being, attack: test.subject.attack, target }, result, secret);
  const attacks = test.subject.kind === 'attack';
  // So too for an attack on something that is not in the scene.
  if (attacks) being.hiding = null;
  if (attacks && !secret && !isCharacter(being)) comeIntoView(being, campaign.scene.foes);
  const { outcome, total } = result;
  const [passed, isSave] = [passes(outcome), test.subject.kind === 'save'];
  const details = { about: target ? [being, target] : [being], roll: workingOf(result), secret };
  const kind = attacks ? 'fight' : isSave ? 'save' : 'trapId' in purpose ? 'trap' : 'check';
  journal?.add('check', {
    being: being.name,
    test: name,
    isSave,
    target: target?.name,
    outcome,
    total,
    purpose: purpose.kind,
    revised,
    kind,
    ...details,
  });
  if (attacks && !secret) wakeCamp(play);
  if (purpose.kind === 'spot') settleSpotting(play, trapOf(campaign, purpose.trapId), being, passed);
  if (purpose.kind === 'disarm') settleDisarming(play, trapOf(campaign, purpose.trapId), passed);
  if (purpose.kind === 'forage') settleForaging(play, being, attempt, result, typedAmount);
}

/** Carries out what hangs on the whole of a check, once its attempts are made or one of them has `changed`. */
export function settleCheck(play: Play, check: LastCheck, changed = check.attempts): void {
  const { campaign, journal } = play;
  const { purpose, attempts, secret } = check;
  if (purpose.kind === 'sneak') settleSneaking(play, check, changed);
  if (purpose.kind !== 'teamwork') return;
  journal?.add('teamwork', {
    succeeds: teamPasses(attempts),
    passed: countPassed(attempts),
    of: attempts.length,
    tests: [...new Set(attempts.map(({ test }) => subjectName(campaign, test.subject)))],
    about: attempts.map(({ test }) => beingOf(campaign, test.who)),
    secret,
  });
}
