import { setWetness } from '../ailments/cold';
import { afflictionsDueAt, afflictionsFallDue } from '../ailments/conditions';
import { finishLongRest } from '../ailments/rest';
import { ailmentsAreRunning, ailmentsDueAt, passTimeForAilments } from '../ailments/timers';
import { callForEncounterCheck, nextCheckAfter } from '../encounters/checks';
import { isWaiting, type Turn } from '../engine/turn';
import type { Being, Campaign, Character, Passage } from '../model';
import { isTraveller } from '../party/members';
import { leaveScene } from '../perception/scene';
import { vigilanceDueAt, vigilanceFallsDue } from '../perception/stealth';
import { nextDawn, nextMeal } from '../time/daily';
import { raiseReminders } from '../time/reminders';
import { nextHour } from '../time/units';
import { currentSpeed, endMarch, move, prepareToMarch, secondsToLegEnd } from '../travel/march';
import { eveningMeal } from '../travel/meal';
import { currentLeg } from '../travel/position';
import { marchEndsAt, type Surroundings, surroundingsOf } from '../travel/surroundings';
import { callForWeather } from '../travel/weather';
import { settle } from './settle';

// The clock jumps from one moment at which something changes to the next. Between two such moments every
// quantity grows by whole numbers at a fixed rate, and each event is tied to an exact second. That is why
// ten days give the same campaign in one step or in 240.

function hasTimers(being: Being): boolean {
  return being.afflictions.length > 0 || being.hiding !== null || being.highAlertUntil !== null;
}

function timersDueAt(being: Being): number {
  return Math.min(afflictionsDueAt(being), vigilanceDueAt(being));
}

function timersFallDue(turn: Turn, being: Being): void {
  afflictionsFallDue(turn, being);
  vigilanceFallsDue(turn, being);
}

/** The living characters on whom the next step could have an effect. */
function charactersOnTheClock({ party }: Campaign, around: Surroundings): Character[] {
  const found: Character[] = [];
  for (const character of party) {
    if (character.death === null && (ailmentsAreRunning(character, around) || hasTimers(character)))
      found.push(character);
  }
  return found;
}

/** The next moment in the day's round: daylight, setting out, the halt, dusk, the end of lost hours, a check or a reminder. */
function nextOnTheDay(campaign: Campaign): number {
  const { clock, rules, journey, reminders } = campaign;
  const { dawn, setOut, dusk } = rules.day;
  const marchEnds = marchEndsAt(campaign);
  let next = Math.min(nextHour(clock, dawn), nextHour(clock, setOut), nextHour(clock, dusk));
  if (marchEnds > clock) next = Math.min(next, marchEnds);
  if (journey.haltUntil > clock) next = Math.min(next, journey.haltUntil);
  if (reminders.length > 0) next = Math.min(next, reminders[0]?.at ?? next);
  return Math.min(next, nextCheckAfter(currentLeg(journey), clock));
}

function nextMoment(
  campaign: Campaign,
  characters: Character[],
  around: Surroundings,
  speed: number,
): number {
  const { clock, rules } = campaign;
  let next = nextOnTheDay(campaign);
  if (speed > 0) next = Math.min(next, clock + secondsToLegEnd(campaign, speed));
  for (const character of characters) {
    next = Math.min(next, timersDueAt(character), ailmentsDueAt(rules, character, around, clock));
  }
  for (const foe of campaign.scene.foes) next = Math.min(next, timersDueAt(foe));
  // An edit or an overruled death can leave something overdue.
  return Math.max(next, clock + 1);
}

/**
 * Moves the clock to the next moment, and deals with what falls due there, always in this order.
 * Gives the surroundings in which the time passed.
 */
export function step(turn: Turn, until: number): Surroundings {
  const { campaign } = turn;
  const around = surroundingsOf(campaign);
  if (around.moving) leaveScene(turn);
  const characters = charactersOnTheClock(campaign, around);
  const speed = around.moving ? currentSpeed(campaign) : 0;
  const dawn = nextDawn(campaign);
  const meal = nextMeal(campaign);
  const next = Math.min(until, dawn, meal, nextMoment(campaign, characters, around, speed));
  // Never more than a day, and `| 0` keeps it and the clock in V8's fast whole numbers.
  const seconds = (next - campaign.clock) | 0;
  campaign.clock += seconds;

  if (around.moving) move(turn, speed * seconds);
  if (around.moving && campaign.clock === marchEndsAt(campaign)) endMarch(turn, speed);
  if (campaign.clock === dawn) {
    finishLongRest(turn, around);
    callForWeather(turn);
  }
  for (const character of characters) {
    passTimeForAilments(turn, character, around, seconds);
    timersFallDue(turn, character);
  }
  for (const foe of campaign.scene.foes) timersFallDue(turn, foe);
  if (campaign.clock === meal) eveningMeal(turn);
  callForEncounterCheck(turn);
  raiseReminders(turn);
  return around;
}

function isOver({ campaign, stopAtLeg }: Turn, passage: Passage): boolean {
  if (campaign.clock >= passage.until) return true;
  return stopAtLeg !== null && (campaign.journey.leg >= stopAtLeg || !campaign.party.some(isTraveller));
}

/** Deals with whatever is due and then, if the turn is running, goes on until the passage ends or needs a person. */
export function runClock(turn: Turn): void {
  const { campaign } = turn;
  // Nobody sits in freezing clothes through a montage.
  if (turn.montage)
    for (const character of campaign.party) if (!character.death) setWetness(turn, character, 'dry');
  for (settle(turn); campaign.passage; settle(turn)) {
    const { passage } = campaign;
    if (isOver(turn, passage)) {
      campaign.passage = passage.resumes ? { ...passage.resumes, held: true } : null;
      return;
    }
    if (!turn.running || passage.held || isWaiting(campaign)) return;
    campaign.activity = passage.activity;
    // Willpower and rerolls belong to the moment of the roll.
    campaign.scene.lastCheck = null;
    prepareToMarch(turn);
    if (!isWaiting(campaign)) step(turn, passage.until);
    turn.onClock?.(campaign.clock, passage.until);
  }
}
