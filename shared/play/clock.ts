import type { Passage } from '../model';
import { everyGroup, isWaiting, type Play } from '../rules/engine';
import { keepTurnTaken } from '../rules/fights';
import {
  followOrders,
  meetingsAhead,
  noteMeetings,
  notePartings,
  type Pair,
  soonestSighting,
} from '../rules/groups';
import { SWITCHED_HAZARDS } from '../rules/hazards';
import { callForNavigation, checkExpectations } from '../rules/navigation';
import { hasTravellers } from '../rules/party';
import { raiseReminders } from '../rules/plots';
import { goRound } from '../rules/routes';
import { prepareToMarch, whyGivenUp } from '../rules/travel';
import { makeRoll, needsPerson } from './due-rolls';
import { promptRules } from './prompts';
import { step, stepAll, stride } from './step';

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

/** A passage with no set length would never end for a group that is stuck. */
function givesUp({ campaign, legsToLeave }: Play, passage: Passage): boolean {
  return (legsToLeave !== null || passage.untilEvent) && whyGivenUp(campaign) !== null;
}

function isOver(play: Play, passage: Passage): boolean {
  const { campaign, legsToLeave } = play;
  if (campaign.clock >= passage.until || givesUp(play, passage)) return true;
  return legsToLeave !== null && (campaign.journey.ahead.length <= legsToLeave || !hasTravellers(campaign));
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
  checkExpectations(play);
  prepareToMarch(play);
  if (play.campaign.journey.stuck && goRound(play)) prepareToMarch(play);
  callForNavigation(play);
}

/** Making ready may have raised a question, or shown that the group is stuck. */
function canStep(play: Play, passage: Passage): boolean {
  return !isWaiting(play.campaign) && play.campaign.passage !== null && !givesUp(play, passage);
}

function stepAlone(play: Play, passage: Passage): void {
  play.campaign.activity = passage.activity;
  makeReady(play);
  if (!canStep(play, passage)) return;
  // A group that is stuck is given up at whichever step comes first, so it takes them all.
  if (play.journal || play.campaign.journey.stuck) step(play, passage.until);
  else stride(play, passage.until);
}

/** A step for several groups, which ends early where two of them come level. Gives those that have. */
function stepTogether(plays: readonly Play[], play: Play, passage: Passage): Pair[] {
  const until = Math.min(...plays.map(({ campaign }) => followOrders(campaign, passage)));
  plays.forEach(makeReady);
  if (!canStep(play, passage)) return [];
  const meetings = meetingsAhead(plays);
  stepAll(play.campaign, plays, Math.min(until, soonestSighting(plays), ...meetings.map(({ at }) => at)));
  notePartings(plays);
  return meetings.filter(({ at }) => at === play.campaign.clock).map(({ pair }) => pair);
}

/** Deals with whatever is due and then, if `play.running`, goes on until the passage ends or needs a person. */
export function runClock(asked: Play): void {
  // The order of the campaign's groups is the order in which their dice are rolled.
  const plays = everyGroup(asked);
  const playFor = (id?: string): Play | undefined => plays.find(({ campaign }) => campaign.groupId === id);
  const play =
    playFor(asked.campaign.passage?.groupId) ?? playFor(asked.campaign.groupId) ?? (plays[0] as Play);
  const { campaign } = play;
  const isSplit = plays.length > 1;
  // A meeting stops a journey's montage, but not a set span of time that the GM has asked to have no questions in.
  const asksAtMeetings = !play.montage || play.legsToLeave !== null;
  if (play.montage) plays.forEach(prepareForMontage);
  for (let crossed: Pair[] | undefined; ;) {
    for (const each of plays) resolveDue(each);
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
    else stepAlone(play, passage);
    if (campaign.reminders.length > 0) raiseReminders(play);
    play.onClock?.(campaign.clock, passage.until);
  }
}
