import { nextHour } from '../core';
import type { Campaign, Position } from '../model';
import { callForEncounterCheck, pickCheckHour } from '../rules/encounters';
import { hasQuestions, type Play } from '../rules/engine';
import { exert, finishLongRest, type Surroundings, type Timer } from '../rules/hazards';
import { nextInside, passInside } from '../rules/inside';
import { callForSearch, stepsToNews, walkOn } from '../rules/navigation';
import { comeUponTraps, settleScene, stepsToTrap } from '../rules/perception';
import { burnFuel } from '../rules/supplies';
import { endSceneTemperature, surroundingsOf } from '../rules/surroundings';
import { marchEndsAt, nextDawn, nextMeal } from '../rules/time';
import {
  callForForaging,
  callForWeather,
  currentSpeed,
  endMarch,
  eveningMeal,
  lastStretch,
  outbreaksAtDawn,
  outbreaksAtEvening,
  secondsToLegEnd,
} from '../rules/travel';
import { truePositionOf } from '../world';
import { makeRoll } from './due-rolls';
import { nextForAnyone, passForEveryone, runningTimers } from './timers';

// The clock jumps from one moment at which something changes to the next. Between two such moments every
// quantity grows by whole numbers at a fixed rate, and each event is tied to an exact second. That is why
// ten days give the same campaign in one step or in 240.

/** How things stand for a group as a step begins. None of it changes before `endsAt`, unless a check brings an encounter. */
interface Spell {
  play: Play;
  around: Surroundings;
  timers: Timer[] | null;
  /** Steps a second. */
  speed: number;
  /** Where it starts from, if it is moving through a world that has traps. */
  from: Position | null;
  dawn: number;
  meal: number;
  endsAt: number;
}

/** The next moment in the day's round: daylight, setting out, the halt, dusk, the end of lost hours or a search, or a reminder. */
function nextOnTheDay(campaign: Campaign): number {
  const { clock, rules, journey, reminders } = campaign;
  const { dawn, setOut, dusk } = rules.day;
  const marchEnds = marchEndsAt(campaign);
  let next = Math.min(nextHour(clock, dawn), nextHour(clock, setOut), nextHour(clock, dusk));
  if (marchEnds > clock) next = Math.min(next, marchEnds);
  if (journey.haltUntil > clock) next = Math.min(next, journey.haltUntil);
  if (campaign.inside) next = Math.min(next, nextInside(campaign));
  if (campaign.searchEndsAt !== null) next = Math.min(next, campaign.searchEndsAt);
  if (reminders.length > 0) next = Math.min(next, reminders[0]?.at ?? next);
  return next;
}

function nextCheckAt({ nextCheck }: Campaign): number {
  return nextCheck?.at ?? Infinity;
}

function beginSpell(play: Play): Spell {
  const { campaign } = play;
  let around = surroundingsOf(campaign);
  // A scene played aboard goes along with the vehicle.
  const movesOn = around.moving && campaign.activity === 'travel';
  if (movesOn && endSceneTemperature(play)) around = surroundingsOf(campaign);
  settleScene(play, movesOn);
  // Only now is it settled whether those inside are up and exploring.
  if (campaign.inside) around = surroundingsOf(campaign);
  pickCheckHour(play);
  const timers = runningTimers(play, around);
  const speed = around.moving ? currentSpeed(campaign) : 0;
  const from = speed > 0 && campaign.world.traps.length > 0 ? truePositionOf(campaign) : null;
  const dawn = nextDawn(campaign);
  const meal = nextMeal(campaign);
  let endsAt = Math.min(dawn, meal, nextOnTheDay(campaign));
  if (speed > 0) endsAt = Math.min(endsAt, campaign.clock + secondsToLegEnd(campaign, speed));
  if (from) endsAt = Math.min(endsAt, campaign.clock + Math.ceil(stepsToTrap(campaign) / speed));
  if (timers) endsAt = Math.min(endsAt, nextForAnyone(campaign, timers, around));
  if (speed > 0 && campaign.world.map) {
    const steps = stepsToNews(campaign, speed * (endsAt - campaign.clock));
    endsAt = Math.min(endsAt, campaign.clock + Math.ceil(steps / speed));
  }
  return { play, around, timers, speed, from, dawn, meal, endsAt };
}

/** Gives the seconds that pass. That is at least one, since an edit or an overruled death can leave something overdue. */
function moveClock(campaign: Campaign, to: number): number {
  // `| 0` keeps the clock in V8's fast whole numbers.
  const seconds = Math.max(1, to - campaign.clock) | 0;
  campaign.clock += seconds;
  return seconds;
}

function halt(play: Play, speed: number): void {
  const steps = lastStretch(play.campaign, speed);
  if (steps > 0) walkOn(play, steps);
  endMarch(play);
}

/** The clock has moved by `seconds`. Deals with what they did and what falls due now, always in this order. */
function endSpell({ play, around, timers, speed, from, dawn, meal }: Spell, seconds: number): void {
  const { campaign } = play;
  const { clock } = campaign;
  const isHalt = clock === marchEndsAt(campaign);
  if (!around.resting) exert(campaign, around, seconds);
  if (around.moving) walkOn(play, speed * seconds);
  if (around.moving && isHalt) halt(play, speed);
  if (from) comeUponTraps(play, from);
  if (clock === dawn) {
    finishLongRest(play, around);
    burnFuel(play, around);
    callForWeather(play);
    outbreaksAtDawn(play);
  }
  if (timers) passForEveryone(play, timers, around, seconds);
  if (isHalt) callForForaging(play);
  callForSearch(play);
  if (campaign.inside) passInside(play, seconds);
  if (clock === meal) {
    outbreaksAtEvening(play);
    eveningMeal(play);
  }
}

/** Moves the clock to a lone group's next moment. Gives the surroundings in which the time passed. */
export function step(play: Play, until: number): Surroundings {
  const spell = beginSpell(play);
  endSpell(spell, moveClock(play.campaign, Math.min(until, spell.endsAt, nextCheckAt(play.campaign))));
  callForEncounterCheck(play);
  return spell.around;
}

/** As many steps in one as there are quiet checks on the way. It is for a forecast, which has nobody to tell of those. */
export function stride(play: Play, until: number): void {
  const { campaign } = play;
  const spell = beginSpell(play);
  const endsAt = Math.min(until, spell.endsAt);
  let seconds = 0;
  while (nextCheckAt(campaign) < endsAt) {
    seconds += moveClock(campaign, nextCheckAt(campaign));
    callForEncounterCheck(play);
    const check = campaign.dueRolls.pop();
    if (check) makeRoll(play, check);
    if (hasQuestions(campaign)) return endSpell(spell, seconds);
    pickCheckHour(play);
  }
  endSpell(spell, seconds + moveClock(campaign, endsAt));
  callForEncounterCheck(play);
}

/** Moves the clock to the first moment of any group. `campaign` may be that of any of them, as they share the clock. */
export function stepAll(campaign: Campaign, plays: readonly Play[], until: number): void {
  const spells = plays.map(beginSpell);
  const moments = spells.map(({ play, endsAt }) => Math.min(endsAt, nextCheckAt(play.campaign)));
  const seconds = moveClock(campaign, Math.min(until, ...moments));
  for (const spell of spells) {
    endSpell(spell, seconds);
    callForEncounterCheck(spell.play);
  }
}
