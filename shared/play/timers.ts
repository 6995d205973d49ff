import type { Being, Campaign } from '../model';
import { afflictionsDueAt, afflictionsFallDue } from '../rules/ailments';
import type { Play } from '../rules/engine';
import { aroundOne, isHarsh, type Surroundings, type Timer, TIMERS } from '../rules/hazards';
import { travellers } from '../rules/party';
import { vigilanceDueAt, vigilanceFallsDue } from '../rules/perception';

// What passing time does to each being: the hazards' timers, and its own conditions, hiding and high alert.

// A forecast takes millions of steps, and plain loops make them a tenth quicker than `some` and `filter` do.

function hasTimers(being: Being): boolean {
  return being.afflictions.length > 0 || being.hiding !== null || being.highAlertUntil !== null;
}

function haveTimers(beings: readonly Being[]): boolean {
  for (const being of beings) if (hasTimers(being)) return true;
  return false;
}

function timersDueAt(being: Being): number {
  return Math.min(afflictionsDueAt(being), vigilanceDueAt(being));
}

function timersFallDue(play: Play, being: Being): void {
  afflictionsFallDue(play, being);
  vigilanceFallsDue(play, being);
}

/**
 * The hazards' timers that have something to do. Null if time passing would change nothing about anyone. Only harsh
 * surroundings, a save or an answer can start one, so on most steps nobody has to be looked at.
 */
export function runningTimers(play: Play, around: Surroundings): Timer[] | null {
  const { party, scene } = play.campaign;
  const { isCalm } = play;
  if (isCalm && !isHarsh(around)) return null;
  let running: Timer[] | null = !isCalm && (haveTimers(party) || haveTimers(scene.foes)) ? [] : null;
  const living = isCalm ? undefined : travellers(play.campaign);
  for (const timer of TIMERS)
    if (timer.startsIn?.(around) || (living && timer.runsAmong?.(living))) (running ??= []).push(timer);
  play.isCalm = running === null;
  return running;
}

export function nextForAnyone(campaign: Campaign, running: Timer[], around: Surroundings): number {
  let next = Infinity;
  for (const character of campaign.party) {
    if (character.death) continue;
    const own = aroundOne(campaign, character, around);
    for (const timer of running)
      next = Math.min(next, campaign.clock + timer.dueIn(campaign, character, own));
    if (hasTimers(character)) next = Math.min(next, timersDueAt(character));
  }
  for (const foe of campaign.scene.foes) next = Math.min(next, timersDueAt(foe));
  return next;
}

export function passForEveryone(play: Play, running: Timer[], around: Surroundings, seconds: number): void {
  for (const character of play.campaign.party) {
    if (character.death) continue;
    const own = aroundOne(play.campaign, character, around);
    for (const timer of running) timer.pass(play, character, own, seconds);
    if (hasTimers(character)) timersFallDue(play, character);
  }
  for (const foe of play.campaign.scene.foes) timersFallDue(play, foe);
}
