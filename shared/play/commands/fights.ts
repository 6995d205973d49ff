import { z } from 'zod';
import { refuse, removeWhere } from '../../core';
import { type Campaign, diceText, endingSchema, id, prose, whole } from '../../model';
import { skillName } from '../../rules/checks';
import { isWaiting } from '../../rules/engine';
import {
  dealHit,
  delayTurn,
  endFight,
  fightOf,
  type Hit,
  leaveSpoils,
  nextTurn,
  pendingHit,
  requireHitDealt,
  rollInitiative,
} from '../../rules/fights';
import { beingOf, isCharacter, isFighter, setInitiative, unmarkEncounter } from '../../rules/party';
import { command } from '../command';
import { takeGains } from '../gains';
import { settleFight } from '../settled-fight';
import { sneakTogether } from '../sneaking';
import { typedDice } from './checks';

function hitOf(campaign: Campaign): Hit {
  return pendingHit(campaign) ?? refuse('No hit is waiting for its damage.', 'missing');
}

export const endingFields = {
  ending: endingSchema.optional(),
  /** The GM's line on what came of it, which the players may read. */
  outcome: prose.trim().default(''),
};

export const fightCommands = {
  /** `dice` holds real d20s by the roller's id. */
  rollInitiative: command({ dice: z.record(id, z.int()).default({}) }, 'Roll initiative', (play, { dice }) =>
    rollInitiative(play, dice),
  ),

  /** Moves someone in the order. The one acting keeps the turn. */
  setInitiative: command(
    { who: id, initiative: whole(-200, 200) },
    'Change initiative',
    ({ campaign, journal }, { who, initiative }) => {
      const being = beingOf(campaign, who);
      setInitiative(campaign, fightOf(campaign), who, initiative);
      journal?.add('initiativeSet', { being: being.name, to: initiative, about: [being] });
    },
  ),

  nextTurn: command({}, 'Next turn', nextTurn),

  delayTurn: command({ after: id }, 'Delay', (play, { after }) => delayTurn(play, after)),

  /** With no `ending`, one in which initiative was rolled was fought. */
  endFight: command(endingFields, 'End the encounter', (play, input) => {
    const { round, dealings, title } = fightOf(play.campaign);
    // A foe leaves with the fight, but a character's wound goes on down the road.
    const hit = pendingHit(play.campaign);
    if (hit && isCharacter(hit.target)) requireHitDealt(play.campaign);
    const { foes } = play.campaign.scene;
    const { ending = round > 0 ? 'fought' : undefined, outcome } = input;
    const unseen = foes.length > 0 && foes.every(({ hidden }) => hidden);
    const secret = round === 0 && (ending ? ending === 'avoided' && unseen : outcome === '');
    play.journal?.add('encounterEnd', { rounds: round, ending, outcome, secret });
    if (dealings && (ending ?? 'talked') === 'talked') takeGains(play, dealings, title);
    const down = foes.filter(({ health }) => health === 0);
    // A GM who keeps the foes' health on paper has felled none here.
    leaveSpoils(play, down.length > 0 || ending !== 'fought' ? down : foes.filter(({ hidden }) => !hidden));
    endFight(play);
  }),

  /** The dice play out what is left of it. */
  settleFight: command({ outcome: endingFields.outcome }, 'Let the dice settle it', (play, { outcome }) => {
    const { campaign } = play;
    fightOf(campaign);
    if (isWaiting(campaign)) refuse('Answer what is waiting first.', 'waiting');
    if (!campaign.scene.foes.some(({ health }) => health > 0)) refuse('No creature is left to fight.');
    if (!campaign.party.some(isFighter)) refuse('Nobody is here to fight.');
    requireHitDealt(campaign);
    settleFight(play, outcome);
  }),

  /** It leaves the trail and the recap. Wounds stay, as only Undo can take those back. */
  dismissFight: command({}, 'Dismiss the encounter', (play) => {
    const { title, markedAt } = fightOf(play.campaign);
    play.journal?.add('dismissal', { row: title, tracked: true });
    unmarkEncounter(play, markedAt);
    endFight(play);
  }),

  /** The damage of the latest hit, with its poison. `amount` replaces the attack's dice; `total` is a real roll. */
  dealHit: command(
    { amount: diceText.optional(), total: z.int().optional() },
    'Deal damage',
    (play, input) => {
      const { campaign } = play;
      dealHit(play, hitOf(campaign), {
        amount: input.amount,
        typed: input.total,
        secret: campaign.scene.lastCheck?.secret,
      });
      // The wound is dealt once, and the roll behind it is past rerolling.
      campaign.scene.lastCheck = null;
    },
  ),

  waiveHit: command({}, 'No damage', ({ campaign, journal }) => {
    const { attacker, target } = hitOf(campaign);
    journal?.add('hitWaived', {
      attacker: attacker.name,
      target: target.name,
      about: [attacker, target],
      secret: campaign.scene.lastCheck?.secret,
    });
    campaign.scene.lastCheck = null;
  }),

  sneakTogether: command(
    { side: z.enum(['party', 'foes']), dice: typedDice },
    (_, campaign) => `Roll ${skillName(campaign, 'stealth')}`,
    (play, { side, dice }) => sneakTogether(play, side, dice),
  ),

  /** The GM's word on who loses the first round. */
  setAmbushed: command({ who: id, ambushed: z.boolean() }, 'Rule on an ambush', (play, { who, ambushed }) => {
    const being = beingOf(play.campaign, who);
    const { round, surprised } = fightOf(play.campaign);
    if (round > 1) refuse('The first round is over.');
    removeWhere(surprised, (other) => other === who);
    if (ambushed) surprised.push(who);
    play.journal?.add('ambushRuled', { who: being, ambushed });
  }),
};
