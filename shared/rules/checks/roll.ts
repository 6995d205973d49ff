import { refuse } from '../../core';
import { rollDie } from '../../core/dice';
import type { Being, Result, Subject, Working } from '../../model';
import type { Play } from '../engine';
import { isCharacter } from '../party';
import { rulesetOf } from '../rulesets';
import { totalOf } from './modifiers';
import { type PreparedTest, reasonsOf } from './prepare';

export function d20(play: Play, typed?: number): number {
  if (typed !== undefined && (typed < 1 || typed > 20))
    refuse(`A d20 shows 1 to 20, not ${typed}.`, 'invalid');
  return typed ?? rollDie(20, play.random);
}

/** `typed` holds real dice: both in the order thrown, or only the one that was kept. */
export function rollTest(play: Play, prepared: PreparedTest, typed: readonly number[] = []): Result {
  const { test, mode, fails, barred } = prepared;
  // A failure without a roll has no sum to show.
  const modifiers = fails === null ? prepared.modifiers : [];
  if (barred !== null) refuse(barred);
  const ruleset = rulesetOf(play.campaign);
  const faces: number[] = [];
  let natural = 0;
  if (fails === null) {
    faces.push((natural = d20(play, typed[0])));
    if (typed.length !== 1 && ruleset.needsSecondDie(mode, natural)) {
      const second = d20(play, typed[1]);
      faces.push(second);
      natural = ruleset.keep(mode, natural, second);
    }
  }
  const total = natural + totalOf(modifiers);
  return {
    faces,
    natural,
    typed: typed.length > 0,
    mode,
    reasons: play.journal ? reasonsOf(prepared) : [],
    modifiers,
    total,
    dc: test.dc,
    outcome: fails === null ? ruleset.grade(test.subject.kind, natural, total, test.dc) : 'failure',
    spentWillpower: false,
  };
}

/** Once a test, never on a natural 1, and only while points last. */
export function mayUseWillpower(being: Being, result: Result): boolean {
  return (
    isCharacter(being) &&
    being.death === null &&
    being.willpower > 0 &&
    !result.spentWillpower &&
    result.natural > 1
  );
}

/** One plain die, and the new result stands even if worse. */
export function rerollWithWillpower(
  play: Play,
  being: Being,
  subject: Subject,
  first: Result,
  typed?: number,
): Result {
  if (!isCharacter(being) || !mayUseWillpower(being, first))
    refuse(`${being.name} cannot spend Willpower on that roll.`);
  being.willpower--;
  const natural = d20(play, typed);
  const total = natural + totalOf(first.modifiers);
  return {
    ...first,
    faces: [natural],
    natural,
    typed: typed !== undefined,
    mode: 'plain',
    reasons: [`Willpower rerolls a ${first.natural}; ${being.willpower} left`],
    total,
    outcome: rulesetOf(play.campaign).grade(subject.kind, natural, total, first.dc),
    spentWillpower: true,
  };
}

export function workingOf(result: Result): Working {
  const { dc, spentWillpower: _spent, ...roll } = result;
  return { dice: '1d20', ...roll, dc: dc ?? undefined };
}
