import { z } from 'zod';
import { byId, plain, refuse, removeWhere } from '../../core';
import {
  type Being,
  type Campaign,
  diceText,
  endingSchema,
  id,
  type LastCheck,
  prose,
  whole,
} from '../../model';
import { prepareTest, skillName, totalOf } from '../../rules/checks';
import type { Play } from '../../rules/engine';
import {
  delayTurn,
  endFight,
  fightOf,
  type Hit,
  nextTurn,
  pendingHit,
  requireHitDealt,
  rollInitiative,
} from '../../rules/fights';
import { exposeToPoison } from '../../rules/hazards';
import {
  beingOf,
  changeHealth,
  isCharacter,
  setInitiative,
  travellers,
  unmarkEncounter,
} from '../../rules/party';
import { sneakTest } from '../../rules/perception';
import { isSecretCheck, rollFor, settleAttempt, settleCheck } from '../attempts';
import { command } from '../command';
import { typedDice } from './checks';

export type Side = 'party' | 'foes';

/** Those of a side who are on their feet, the least stealthy first. */
export function sneaksOf(campaign: Campaign, side: Side): Being[] {
  const stealth = ({ id }: Being): number =>
    totalOf(prepareTest(campaign, sneakTest(campaign, id)).modifiers);
  const beings: Being[] = side === 'party' ? travellers(campaign) : campaign.scene.foes;
  return beings.filter(({ health }) => health > 0).sort((a, b) => stealth(a) - stealth(b));
}

/** One Stealth check, by the least stealthy, holds for the whole side. */
function sneakTogether(play: Play, side: Side, typed?: number[]): void {
  const { campaign } = play;
  const [clumsiest, ...others] = sneaksOf(campaign, side);
  if (!clumsiest) refuse('There is nobody on that side to sneak.');
  const test = sneakTest(campaign, clumsiest.id);
  const purpose = { kind: 'sneak' } as const;
  const attempt = { test, result: rollFor(play, purpose, prepareTest(campaign, test), typed), found: 0 };
  const check: LastCheck = { purpose, secret: isSecretCheck(campaign, purpose, [test]), attempts: [attempt] };
  settleAttempt(play, check, attempt);
  settleCheck(play, check);
  for (const other of others) other.hiding = plain(clumsiest.hiding);
  if (others.length > 0)
    play.journal?.add('sharedSneak', {
      names: others.map(({ name }) => name),
      about: others,
      secret: check.secret,
    });
  // A reroll would reach the roller alone, so the check is not kept for one.
  campaign.scene.lastCheck = null;
}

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
    const { round } = fightOf(play.campaign);
    // A foe leaves with the fight, but a character's wound goes on down the road.
    const hit = pendingHit(play.campaign);
    if (hit && isCharacter(hit.target)) requireHitDealt(play.campaign);
    const { foes } = play.campaign.scene;
    const { ending = round > 0 ? 'fought' : undefined, outcome } = input;
    const unseen = foes.length > 0 && foes.every(({ hidden }) => hidden);
    const secret = round === 0 && (ending ? ending === 'avoided' && unseen : outcome === '');
    play.journal?.add('encounterEnd', { rounds: round, ending, outcome, secret });
    endFight(play);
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
      const { attacker, attack, target } = hitOf(campaign);
      const amount = input.amount ?? attack.damage;
      // The wound is public, and the weapon of a secret attack would give its wielder away.
      const source = campaign.scene.lastCheck?.secret ? undefined : attack.name;
      if (amount !== '') changeHealth(play, target, { kind: 'damage', amount, source, typed: input.total });
      const poison = byId(campaign.library.poisons, attack.poisonId);
      if (poison) exposeToPoison(play, target, poison, undefined, attacker);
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
