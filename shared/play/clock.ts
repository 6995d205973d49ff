import { nextHour } from '../core';
import type { Being, Campaign, Character, Passage } from '../model';
import { afflictionsDueAt, afflictionsFallDue } from '../rules/ailments';
import { callForEncounterCheck, pickCheckHour } from '../rules/encounters';
import { everyGroup, isWaiting, type Play } from '../rules/engine';
import { keepTurnTaken } from '../rules/fights';
import { followOrders, meetingsAhead, noteMeetings, notePartings, type Pair } from '../rules/groups';
import {
  aroundOne,
  exert,
  finishLongRest,
  isHarsh,
  type Surroundings,
  SWITCHED_HAZARDS,
  type Timer,
  TIMERS,
} from '../rules/hazards';
import { hasTravellers } from '../rules/party';
import {
  comeUponTraps,
  settleScene,
  stepsToTrap,
  vigilanceDueAt,
  vigilanceFallsDue,
} from '../rules/perception';
import { endSceneTemperature, surroundingsOf } from '../rules/surroundings';
import { marchEndsAt, nextDawn, nextMeal, raiseReminders } from '../rules/time';
import {
  callForForaging,
  callForWeather,
  currentSpeed,
  endMarch,
  eveningMeal,
  marchOn,
  prepareToMarch,
  secondsToLegEnd,
  whyGivenUp,
} from '../rules/travel';
import { positionOf } from '../world';
import { makeRoll, needsPerson } from './due-rolls';
import { promptRules } from './prompts';

// The clock jumps from one moment at which something changes to the next. Between two such moments every
// quantity grows by whole numbers at a fixed rate, and each event is tied to an exact second. That is why
// ten days give the same campaign in one step or in 240.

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

function runsForAnyone(timer: Timer, party: readonly Character[]): boolean {
  for (const character of party) if (character.death === null && timer.runsFor?.(character)) return true;
  return false;
}

/**
 * The hazards' timers that have something to do. Null if time passing would change nothing about anyone. Only harsh
 * surroundings, a save or an answer can start one, so on most steps nobody has to be looked at.
 */
function runningTimers(play: Play, around: Surroundings): Timer[] | null {
  const { party, scene } = play.campaign;
  const { isCalm } = play;
  if (isCalm && !isHarsh(around)) return null;
  let running: Timer[] | null = !isCalm && (haveTimers(party) || haveTimers(scene.foes)) ? [] : null;
  for (const timer of TIMERS)
    if (timer.startsIn?.(around) || (!isCalm && runsForAnyone(timer, party))) (running ??= []).push(timer);
  play.isCalm = running === null;
  return running;
}

function nextForAnyone(campaign: Campaign, running: Timer[], around: Surroundings): number {
  let next = Infinity;
  for (const character of campaign.party) {
    if (character.death) continue;
    for (const timer of running)
      next = Math.min(
        next,
        campaign.clock + timer.dueIn(campaign, character, aroundOne(campaign, character, around)),
      );
    if (hasTimers(character)) next = Math.min(next, timersDueAt(character));
  }
  for (const foe of campaign.scene.foes) next = Math.min(next, timersDueAt(foe));
  return next;
}

function passForEveryone(play: Play, running: Timer[], around: Surroundings, seconds: number): void {
  for (const character of play.campaign.party) {
    if (character.death) continue;
    for (const timer of running)
      timer.pass(play, character, aroundOne(play.campaign, character, around), seconds);
    if (hasTimers(character)) timersFallDue(play, character);
  }
  for (const foe of play.campaign.scene.foes) timersFallDue(play, foe);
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
  return Math.min(next, campaign.nextCheck?.at ?? next);
}

/**
 * Moves the clock to the next moment, and deals with what falls due there, always in this order, for this group
 * and every `previous` one.
 * Gives the surroundings in which the time passed.
 */
export function step(play: Play, until: number): Surroundings {
  const { campaign } = play;
  let around = surroundingsOf(campaign);
  // A scene played aboard goes along with the vehicle.
  const movesOn = around.moving && campaign.activity === 'travel';
  if (movesOn && endSceneTemperature(play)) around = surroundingsOf(campaign);
  settleScene(play, movesOn);
  pickCheckHour(play);
  const running = runningTimers(play, around);
  const speed = around.moving ? currentSpeed(campaign) : 0;
  const dawn = nextDawn(campaign);
  const meal = nextMeal(campaign);
  let next = Math.min(until, dawn, meal, nextOnTheDay(campaign));
  if (speed > 0) next = Math.min(next, campaign.clock + secondsToLegEnd(campaign, speed));
  // A forecast has no traps, and so is spared the work.
  const from = speed > 0 && campaign.world.traps.length > 0 ? positionOf(campaign) : undefined;
  if (from) next = Math.min(next, campaign.clock + Math.ceil(stepsToTrap(campaign) / speed));
  if (running) next = Math.min(next, nextForAnyone(campaign, running, around));
  const start = campaign.clock;
  // Each group can only bring the moment nearer. The first moves the clock, and so has its turn first.
  if (play.previous) step(play.previous, next);
  // An edit or an overruled death can leave something overdue. `| 0` keeps the clock in V8's fast whole numbers.
  else campaign.clock += Math.max(1, next - start) | 0;
  const seconds = (campaign.clock - start) | 0;

  if (!around.resting) exert(campaign, around, seconds);
  if (around.moving) marchOn(play, speed * seconds);
  if (around.moving && campaign.clock === marchEndsAt(campaign)) endMarch(play, speed);
  if (from) comeUponTraps(play, from);
  if (campaign.clock === dawn) {
    finishLongRest(play, around);
    callForWeather(play);
  }
  if (running) passForEveryone(play, running, around, seconds);
  if (campaign.clock === marchEndsAt(campaign)) callForForaging(play);
  if (campaign.clock === meal) eveningMeal(play);
  callForEncounterCheck(play);
  return around;
}

/** Makes every due roll that needs nobody and, in a montage, answers every prompt. What is left waits. */
function resolveDue(play: Play): void {
  const { campaign, montage } = play;
  for (;;) {
    const { prompts, dueRolls } = campaign;
    const prompt = montage && prompts.length > 0 ? prompts.shift() : undefined;
    if (prompt) {
      play.isCalm = false;
      promptRules(prompt).byProtocol(play, prompt);
      continue;
    }
    if (dueRolls.length === 0) break;
    const index = montage ? 0 : dueRolls.findIndex((due) => !needsPerson(campaign, due));
    if (index < 0) break;
    const due = index === 0 ? dueRolls.shift() : dueRolls.splice(index, 1)[0];
    if (due && 'who' in due) play.isCalm = false;
    if (due) makeRoll(play, due);
  }
  keepTurnTaken(play);
}

function isOver({ campaign, stopAtLeg }: Play, passage: Passage): boolean {
  if (campaign.clock >= passage.until) return true;
  if ((stopAtLeg !== null || passage.untilEvent) && whyGivenUp(campaign)) return true;
  return stopAtLeg !== null && (campaign.journey.behind.length >= stopAtLeg || !hasTravellers(campaign));
}

/** Every group's work, in the order of the campaign's groups, which is the order in which their dice are rolled. */
function playsOf(asked: Play): Play[] {
  const plays = everyGroup(asked);
  for (let index = 1; index < plays.length; index++) (plays[index] as Play).previous = plays[index - 1];
  return plays;
}

function resolveAll(plays: readonly Play[]): void {
  for (const play of plays) resolveDue(play);
}

function isRunning(plays: readonly Play[]): boolean {
  for (const play of plays) if (play.running) return true;
  return false;
}

function prepareForMontage(play: Play): void {
  for (const character of play.campaign.party)
    if (!character.death) for (const hazard of SWITCHED_HAZARDS) hazard.beforeMontage?.(play, character);
}

/** Settles what must be settled before time passes for a group. It may leave a prompt. */
function makeReady(play: Play): void {
  // Willpower and rerolls belong to the moment of the roll.
  play.campaign.scene.lastCheck = null;
  prepareToMarch(play);
}

/** Making ready may have raised a question, or shown that the group is stuck. */
function canStep(play: Play, passage: Passage): boolean {
  return !isWaiting(play.campaign) && play.campaign.passage !== null && !isOver(play, passage);
}

/** A step for several groups, which ends early where two of them come level. Gives those that have. */
function stepTogether(plays: readonly Play[], play: Play, passage: Passage): Pair[] {
  const until = Math.min(...plays.map(({ campaign }) => followOrders(campaign, passage)));
  plays.forEach(makeReady);
  const last = plays.at(-1) as Play;
  if (!canStep(play, passage)) return [];
  const meetings = meetingsAhead(plays);
  step(last, Math.min(until, ...meetings.map(({ at }) => at)));
  notePartings(plays);
  return meetings.filter(({ at }) => at === last.campaign.clock).map(({ pair }) => pair);
}

/** Deals with whatever is due and then, if `play.running`, goes on until the passage ends or needs a person. */
export function runClock(asked: Play): void {
  const plays = playsOf(asked);
  const playFor = (id?: string): Play | undefined => plays.find(({ campaign }) => campaign.groupId === id);
  const play =
    playFor(asked.campaign.passage?.groupId) ?? playFor(asked.campaign.groupId) ?? (plays[0] as Play);
  const { campaign } = play;
  const isSplit = plays.length > 1;
  // A meeting stops a journey's montage, but not a set span of time that the GM has asked to have no questions in.
  const asksAtMeetings = !play.montage || play.stopAtLeg !== null;
  if (play.montage) plays.forEach(prepareForMontage);
  for (let crossed: Pair[] | undefined; ;) {
    resolveAll(plays);
    if (isSplit) noteMeetings(plays, crossed, asksAtMeetings);
    const { passage } = campaign;
    if (!passage) return;
    if (isSplit) passage.groupId = campaign.groupId;
    if (isOver(play, passage)) {
      campaign.passage = passage.resumes ? { ...passage.resumes, held: true } : null;
      return;
    }
    if (!isRunning(plays) || passage.held || isWaiting(campaign)) return;
    if (isSplit) crossed = stepTogether(plays, play, passage);
    else {
      campaign.activity = passage.activity;
      makeReady(play);
      if (canStep(play, passage)) step(play, passage.until);
    }
    if (campaign.reminders.length > 0) raiseReminders(play);
    play.onClock?.(campaign.clock, passage.until);
  }
}
