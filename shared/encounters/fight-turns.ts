import { afflictionsFallDue } from '../ailments/conditions';
import { prepareTest } from '../checks/prepare';
import { rollTest, workingOf } from '../checks/roll';
import { mustFind, removeWhere } from '../engine/lookup';
import { refuse } from '../engine/refusal';
import { isWaiting, type Turn } from '../engine/turn';
import { someNames } from '../engine/words';
import type { Being, Campaign, Fight } from '../model';
import { beingOf } from '../party/members';
import { ROUND } from '../time/units';
import { combatants, fightOf, isAmbushed } from './fight';
import { requireHitDealt } from './fight-hit';
import { hasTurnLeft, placeOf, setInitiative, stillToAct, takesTurns } from './fight-order';

/** Those who have no place in the order yet. */
export function newcomers(campaign: Campaign, fight: Fight): Being[] {
  const placed = new Set(fight.order.map(({ id }) => id));
  return combatants(campaign).filter(({ id }) => !placed.has(id));
}

function rollForNewcomers(turn: Turn, fight: Fight, typed: Readonly<Record<string, number>> = {}): void {
  const { campaign } = turn;
  for (const being of newcomers(campaign, fight)) {
    const die = Object.hasOwn(typed, being.id) ? typed[being.id] : undefined;
    const prepared = prepareTest(campaign, { who: being.id, subject: { kind: 'initiative' }, dc: null });
    const result = rollTest(turn, prepared, die === undefined ? [] : [die]);
    setInitiative(campaign, fight, being.id, result.total);
    turn.journal?.add('fight', `${being.name}, initiative: ${result.total}`, {
      about: [being],
      roll: workingOf(result),
      quiet: true,
    });
  }
}

/** Rolls for everyone who is not yet in the order, and opens the first round if it has not begun. */
export function rollInitiative(turn: Turn, typed: Readonly<Record<string, number>>): void {
  const { campaign, journal } = turn;
  const fight = fightOf(campaign);
  rollForNewcomers(turn, fight, typed);
  if (fight.round > 0) return;
  const about = combatants(campaign).filter((being) => isAmbushed(campaign, being));
  fight.surprised.push(...about.map(({ id }) => id));
  if (about.length > 0)
    journal?.add('fight', `Ambushed, and losing the first round: ${someNames(about, 6)}`, {
      about,
      secret: true,
    });
  fight.round = 1;
  keepTurnTaken(turn);
}

/** Gives the turn to the next who is still to act. With nobody left, the clock moves on to a new round. */
function beginTurn(turn: Turn, fight: Fight): void {
  const { campaign } = turn;
  // A question can have stopped the clock before it had passed the last round's seconds.
  let until = campaign.passage?.activity === 'wait' ? campaign.passage.until : campaign.clock;
  fight.turnId = null;
  if (stillToAct(campaign, fight).length === 0) {
    Object.assign(fight, { round: fight.round + 1, acted: [], late: [] });
    until += ROUND;
  }
  fight.turnId = stillToAct(campaign, fight)[0] ?? null;
  if (until > campaign.clock) {
    campaign.passage = { until, activity: 'wait', untilEvent: false, held: false };
    turn.running = true;
  } else for (const being of combatants(campaign)) afflictionsFallDue(turn, being);
}

function endTurn(turn: Turn, fight: Fight): void {
  rollForNewcomers(turn, fight);
  if (fight.turnId !== null) fight.acted.push(fight.turnId);
  beginTurn(turn, fight);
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

export function nextTurn(turn: Turn): void {
  endTurn(turn, closeTurn(turn.campaign));
}

/** The one acting takes their turn later in the round instead, and keeps that place afterwards. */
export function delayTurn(turn: Turn, after: string): void {
  const { campaign } = turn;
  const fight = closeTurn(campaign);
  if (fight.turnId === null || !stillToAct(campaign, fight).includes(after))
    refuse('A turn can only wait for someone who is still to act in this round.');
  const [being, other] = [beingOf(campaign, fight.turnId), beingOf(campaign, after)];
  const { initiative } = mustFind(fight.order, after, 'combatant');
  removeWhere(fight.order, ({ id }) => id === being.id);
  fight.order.splice(placeOf(fight, after) + 1, 0, { id: being.id, initiative });
  turn.journal?.add('fight', `${being.name} delays until after ${other.name}`, {
    about: [being, other],
    quiet: true,
  });
  beginTurn(turn, fight);
}

/** Passes the turn on if the one who has it has died, fallen or left. */
export function keepTurnTaken(turn: Turn): void {
  const { campaign } = turn;
  const { fight } = campaign.scene;
  if (!fight || fight.round === 0) return;
  if (fight.turnId !== null && hasTurnLeft(campaign, fight, fight.turnId)) return;
  if (fight.order.some(({ id }) => takesTurns(campaign, id))) return endTurn(turn, fight);
  if (fight.turnId !== null) fight.acted.push(fight.turnId);
  fight.turnId = null;
}
