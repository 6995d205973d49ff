import { byId, fewNames, mustFind, refuse, removeWhere, ROUND } from '../../core';
import type { Being, Campaign, Fight } from '../../model';
import { campaignsOf } from '../../world';
import { afflictionsFallDue } from '../ailments';
import { prepareTest, rollTest, workingOf } from '../checks';
import { isWaiting, type Play } from '../engine';
import { beingOf, hasTurnLeft, placeOf, setInitiative, stillToAct, takesTurns } from '../party';
import { stayAtFork } from '../places';
import { wakeCamp } from '../senses';
import { alarmRaisers, combatants, fightOf, isAmbushed } from './fight';
import { requireHitDealt } from './hit';

/** Those who have no place in the order yet. */
export function withoutInitiative(campaign: Campaign, fight: Fight): Being[] {
  return combatants(campaign).filter(({ id }) => !byId(fight.order, id));
}

function rollMissingInitiative(play: Play, fight: Fight, typed?: Readonly<Record<string, number>>): void {
  const { campaign } = play;
  for (const being of withoutInitiative(campaign, fight)) {
    const die = typed && Object.hasOwn(typed, being.id) ? typed[being.id] : undefined;
    const prepared = prepareTest(campaign, { who: being.id, subject: { kind: 'initiative' }, dc: null });
    const result = rollTest(play, prepared, die === undefined ? [] : [die]);
    setInitiative(campaign, fight, being.id, result.total);
    play.journal?.add('initiative', {
      being: being.name,
      total: result.total,
      about: [being],
      roll: workingOf(result),
    });
  }
}

/** Rolls for everyone who is not yet in the order, and opens the first round if it has not begun. */
export function rollInitiative(play: Play, typed?: Readonly<Record<string, number>>): void {
  const { campaign, journal } = play;
  const fight = fightOf(campaign);
  rollMissingInitiative(play, fight, typed);
  if (fight.round > 0) return;
  const raisers = alarmRaisers(campaign);
  const about = combatants(campaign).filter((being) => isAmbushed(campaign, being, raisers));
  wakeCamp(play, raisers);
  fight.surprised.push(...about.map(({ id }) => id));
  if (about.length > 0) journal?.add('ambush', { names: fewNames(about), about });
  fight.round = 1;
  keepTurnTaken(play);
}

/** Gives the turn to the next who is still to act. With nobody left, the clock moves on to a new round. */
function beginTurn(play: Play, fight: Fight): void {
  const { campaign } = play;
  campaignsOf(campaign).forEach(stayAtFork);
  // A question can have stopped the clock before it had passed the last round's seconds.
  let until = campaign.passage?.activity === 'wait' ? campaign.passage.until : campaign.clock;
  const first = (): string | null =>
    fight.order.find(({ id }) => hasTurnLeft(campaign, fight, id))?.id ?? null;
  fight.turnId = first();
  if (fight.turnId === null) {
    Object.assign(fight, { round: fight.round + 1, acted: [], late: [] });
    until += ROUND;
    fight.turnId = first();
  }
  if (until > campaign.clock) {
    campaign.passage = { until, activity: 'wait', untilEvent: false, held: false };
    play.running = true;
  } else for (const being of combatants(campaign)) afflictionsFallDue(play, being);
}

function endTurn(play: Play, fight: Fight): void {
  rollMissingInitiative(play, fight);
  if (fight.turnId !== null) fight.acted.push(fight.turnId);
  beginTurn(play, fight);
}

/** The fight, once nothing is left open in the present turn. */
function closeTurn(campaign: Campaign): Fight {
  const fight = fightOf(campaign);
  if (fight.round === 0) refuse('Roll initiative first.');
  if (isWaiting(campaign)) refuse('Answer what is waiting first.', 'waiting');
  requireHitDealt(campaign);
  campaign.scene.lastCheck = null;
  return fight;
}

export function nextTurn(play: Play): void {
  endTurn(play, closeTurn(play.campaign));
}

/** The one acting takes their turn later in the round instead, and keeps that place afterwards. */
export function delayTurn(play: Play, after: string): void {
  const { campaign } = play;
  const fight = closeTurn(campaign);
  if (fight.turnId === null || !stillToAct(campaign, fight).includes(after))
    refuse('A turn can only wait for someone who is still to act in this round.');
  const [being, other] = [beingOf(campaign, fight.turnId), beingOf(campaign, after)];
  const { initiative } = mustFind(fight.order, after, 'combatant');
  removeWhere(fight.order, ({ id }) => id === being.id);
  fight.order.splice(placeOf(fight, after) + 1, 0, { id: being.id, initiative });
  play.journal?.add('delay', { who: being, after: other.name, about: [being, other] });
  beginTurn(play, fight);
}

/** Passes the turn on if the one who has it has died, fallen or left. */
export function keepTurnTaken(play: Play): void {
  const { campaign } = play;
  const { fight } = campaign.scene;
  if (!fight || fight.round === 0) return;
  if (fight.turnId !== null && hasTurnLeft(campaign, fight, fight.turnId)) return;
  if (fight.order.some(({ id }) => takesTurns(campaign, id))) return endTurn(play, fight);
  if (fight.turnId !== null) fight.acted.push(fight.turnId);
  fight.turnId = null;
}
