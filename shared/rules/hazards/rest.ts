import { DAY, HOUR } from '../../core';
import { type Campaign, type Character, type Fight, type Level, type Rules, shareIn } from '../../model';
import { removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import { changeHealth, isTraveller, travellers } from '../party';
import { aroundOne, hasSlept, type Surroundings } from './hazard';
import { AFTER_LONG_REST, AILMENTS, HAZARDS, SPOILS_REST } from './list';

/** Whether something keeps a long rest from removing this level. */
export function isHeld(
  campaign: Campaign,
  character: Character,
  { cause }: Level,
  around: Surroundings,
): boolean {
  return (
    cause !== 'ordinary' && campaign.rules.hazards[cause] && HAZARDS[cause].holds(campaign, character, around)
  );
}

export function isRestSpoiled(rules: Rules, character: Character): boolean {
  return !hasSlept(character) || SPOILS_REST.some((spoils) => spoils(rules, character));
}

/** Whether a halt would do the character any good. */
export function gainsByRest(campaign: Campaign, character: Character, inCamp: Surroundings): boolean {
  const { hazards } = campaign.rules;
  return (
    character.exhaustion.some(({ cause }) => cause === 'ordinary' || !hazards[cause]) ||
    AILMENTS.some((hazard) => hazards[hazard.id] && hazard.restHelps(campaign, character, inCamp))
  );
}

function liftLevel(play: Play, character: Character, around: Surroundings): void {
  const free = character.exhaustion.findLast((level) => !isHeld(play.campaign, character, level, around));
  if (!free) return;
  play.journal?.add('rested', { who: character });
  removeExhaustion(play, character, (level) => level === free);
}

function heal(play: Play, character: Character): void {
  const { amount, doubledInBed } = play.campaign.rules.healing;
  const { health, maxHealth, daysWithout, exertion } = character;
  if (health === maxHealth || amount === '' || daysWithout.food + daysWithout.water > 0) return;
  const times = doubledInBed && !exertion.isUp ? 2 : 1;
  const share = shareIn(amount);
  const gain = share ? { amount: Math.ceil((maxHealth * share[0] * times) / share[1]) } : { amount, times };
  changeHealth(play, character, { kind: 'healing', source: exertion.isUp ? 'rest' : 'bed rest', ...gain });
}

function recover(play: Play, character: Character, around: Surroundings): void {
  const isWell = character.health === character.maxHealth && character.exhaustion.length === 0;
  if (isWell || isRestSpoiled(play.campaign.rules, character)) return;
  heal(play, character);
  liftLevel(play, character, around);
}

/** The party has just spent so many seconds on the move, in a fight or exploring. They never run past dawn. */
export function exert(campaign: Campaign, around: Surroundings, seconds: number): void {
  const { clock, rules, party, scene } = campaign;
  const { sleep, dawn } = rules.day;
  const sinceBedtime = (clock + DAY - sleep * HOUR) % DAY;
  // A passenger sleeps, even on an open deck.
  const isAwake = around.marching || scene.fight !== null || campaign.inside !== null;
  const sleepLost =
    isAwake && sinceBedtime <= DAY - (sleep - dawn) * HOUR ? Math.min(seconds, sinceBedtime) : 0;
  for (const character of party) {
    if (!isTraveller(character)) continue;
    const { exertion } = character;
    exertion.isUp = true;
    exertion.sleepLost += sleepLost;
    if (around.marching) exertion.marched += seconds;
  }
}

/** `around` is how the party spent the end of the night. */
export function finishLongRest(play: Play, around: Surroundings): void {
  const { party, scene } = play.campaign;
  for (const character of party) {
    if (character.death) continue;
    if (!hasSlept(character)) play.journal?.add('noRest', { who: character });
    // Nobody gets better in the middle of a fight.
    else if (scene.fight) (scene.fight.rested ??= []).push(character.id);
    else recover(play, character, aroundOne(play.campaign, character, around));
  }
  for (const afterLongRest of AFTER_LONG_REST) afterLongRest(play);
  for (const { exertion } of party) {
    exertion.isUp = false;
    exertion.marched = exertion.sleepLost = 0;
  }
}

/** Even a fight too short to move the clock rules out bed rest. */
export function restAfterFight(play: Play, { round, rested }: Fight, around: Surroundings): void {
  for (const character of travellers(play.campaign)) {
    if (round > 0) character.exertion.isUp = true;
    if (rested?.includes(character.id)) recover(play, character, around);
  }
}
