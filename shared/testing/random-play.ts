import fc from 'fast-check';
import { quickStarts } from '../content';
import { firstSample } from './first-sample';
import {
  ANIMAL_KINDS,
  type Campaign,
  EXHAUSTION_CAUSES,
  LIGHTS,
  type RulesetId,
  TEMPERATURES,
  TRAP_EFFECTS,
  WETNESS,
  type WholeCampaign,
} from '../model';
import { plain } from '../core';
import type { Command } from '../play';
import { hasQuestions } from '../rules/engine';
import { attackTest, combatants, pendingHit } from '../rules/fights';
import { CLOTHING, isWorthListing, USUAL_GEAR } from '../rules/gear';
import { newCharacter } from '../rules/party';
import { disarmTest, sneakTest, spotTest, trapsHere } from '../rules/perception';
import { forageTest } from '../rules/travel';
import { campaignOf, campaignsOf, currentLeg } from '../world';
import { insideMove, plotMove } from './clock-moves';
import { EDITS } from './edit-moves';
import { GEAR_MOVES } from './gear-moves';
import { GROUP_MOVES } from './group-moves';
import { onHexes } from './map-moves';
import { marketMove, personMove } from './people-moves';
import { outbreakMove } from './outbreak-moves';
import { anyone, type Move, pick, someone } from './picks';

/** The sample's journey, under either ruleset. */
export function sampleUnder(ruleset: RulesetId, seed: string | number): WholeCampaign {
  const campaign = firstSample(seed);
  if (ruleset === campaign.ruleset) return campaign;
  const party = quickStarts(ruleset)
    .slice(0, 5)
    .map(({ profile }) => profile);
  const { supplies } = campaignOf(campaign);
  const worn = party.flatMap((one) =>
    CLOTHING.filter((use) => one[use]).map((use) => ({
      ...USUAL_GEAR[use],
      id: `${use}-${one.id}`,
      count: 1,
      ownerId: one.id,
    })),
  );
  supplies.gear = [
    ...supplies.gear.filter(isWorthListing).map((item) => plain({ ...item, ownerId: undefined })),
    ...worn,
  ];
  return { ...campaign, ruleset, party: party.map((profile) => newCharacter(profile)) };
}

/** The answer that a GM might give to whatever is waiting. */
export function answerFor(campaign: Campaign, n: number): Command | undefined {
  const [prompt] = campaign.prompts;
  if (prompt?.kind === 'encounter' && prompt.encounter.gains && n % 3 === 1)
    return { type: 'settleGains', gains: pick([undefined, {}, { water: 9, hours: 2 }], n >> 2) };
  if (prompt?.kind === 'encounter')
    return {
      type: pick(
        [
          'acceptEncounter',
          'dismissEncounter',
          campaign.scene.fight ? 'dismissEncounter' : 'settleEncounter',
        ] as const,
        n,
      ),
    };
  if (prompt?.kind === 'shortage') return { type: 'answerShortage', served: [] };
  if (prompt?.kind === 'fare') return { type: 'answerFare', choice: pick(['board', 'ownWay'] as const, n) };
  if (prompt?.kind === 'death') return { type: 'answerDeath', dies: n % 2 === 0 };
  if (prompt?.kind === 'meeting')
    return n % 2 === 0 &&
      campaignsOf(campaign).every(({ prompts }) => prompts.every(({ kind }) => kind !== 'shortage'))
      ? { type: 'join', otherId: prompt.otherId }
      : { type: 'answerMeeting' };
  if (prompt?.kind === 'fork') return { type: 'answerFork' };
  if (prompt?.kind === 'reminder')
    return n % 4 === 0
      ? { type: 'putOffReminder', hours: pick([1, 24], n >> 2) }
      : { type: 'answerReminder' };
  if (prompt?.kind === 'trap') return { type: 'answerTrap', plays: n % 2 === 0 };
  if (prompt?.kind === 'trapDamage')
    return {
      type: 'answerTrapDamage',
      approved: prompt.victimIds.slice(n % 2).map((who) => ({ who, damage: 0 })),
    };
  const index = campaign.dueRolls.findIndex((due) => due.kind === 'save' && due.failed);
  if (index >= 0) return { type: 'answerWillpower', index, spend: n % 2 === 0 };
  return campaign.dueRolls.length > 0 ? { type: 'answerRolls', rollRest: true } : undefined;
}

const goOn: Move = (campaign, n) =>
  answerFor(campaign, n) ?? {
    type: campaign.scene.fight
      ? pendingHit(campaign)
        ? 'waiveHit'
        : 'endFight'
      : campaign.passage
        ? 'resume'
        : 'travelDay',
  };

const trapMove: Move = (campaign, n) => {
  const [trap] = trapsHere(campaign);
  const who = someone(campaign, n);
  if (!trap) {
    const design = {
      name: 'Pit',
      kind: 'Pitfall',
      effect: pick([null, ...TRAP_EFFECTS], n >> 3),
      magical: false,
      maker: 'Someone',
      craft: [],
      raisedBy: 0,
      notes: '',
    };
    return {
      type: 'putTrap',
      id: `pit ${n % 3}`,
      placeId: n % 5 === 0 ? currentLeg(campaign)?.to.id : undefined,
      design: { ...design, damage: '2d6', poisonId: pick(campaign.library.poisons, n).id },
    };
  }
  return pick<Command>(
    [
      { type: 'check', purpose: { kind: 'spot', trapId: trap.id }, tests: [spotTest(campaign, trap, who)] },
      {
        type: 'check',
        purpose: { kind: 'disarm', trapId: trap.id },
        tests: [disarmTest(campaign, trap, who)],
      },
      { type: 'springTrap', id: trap.id, victimIds: [who] },
      { type: 'removeTrap', id: trap.id },
    ],
    n,
  );
};

const fightMove: Move = (campaign, n) => {
  const { fight } = campaign.scene;
  if (!fight)
    return { type: 'startFight', bands: [{ creature: pick(campaign.library.creatures, n), count: 2 }] };
  if (n % 5 === 0) return { type: 'settleFight' };
  if (fight.round === 0) return { type: 'rollInitiative' };
  const [attacker, target] = [n >> 2, n >> 6].map((k) => pick(combatants(campaign), k));
  if (n % 2 === 0 || !attacker?.attacks[0] || !target) return { type: 'nextTurn' };
  return {
    type: 'check',
    purpose: { kind: 'attack' },
    tests: [attackTest(attacker, attacker.attacks[0], target)],
  };
};

const MOVES: Move[] = [
  ...Array.from({ length: 12 }, () => goOn),
  ...EDITS,
  ...GROUP_MOVES,
  personMove,
  personMove,
  marketMove,
  outbreakMove,
  outbreakMove,
  outbreakMove,
  insideMove,
  insideMove,
  plotMove,
  ...GEAR_MOVES,
  trapMove,
  fightMove,
  fightMove,
  (_, n) => ({
    type: 'advance',
    hours: (n % 4000) / 60,
    activity: pick(['travel', 'rest', 'shelter', 'wait'] as const, n >> 4),
  }),
  (_, n) => ({ type: 'montage', days: 1 + (n % 4), settlesFights: n % 3 > 0 }),
  (_, n) => ({
    type: pick(['longRest', 'interlude', 'travelUntilEvent', 'startSession', 'turnBack'] as const, n),
  }),
  (c, n) => ({
    type: 'exposeToDisease',
    who: [someone(c, n)],
    diseaseId: pick(c.library.diseases, n).id,
    save: n % 3 === 0,
  }),
  (c, n) =>
    n % 2 > 0
      ? { type: 'stopWaitingForCure' }
      : {
          type: 'adopt',
          choice: { kind: 'catch', diseaseId: pick(c.library.diseases, n >> 1).id, doses: 0 },
        },
  (c, n) => ({ type: 'exposeToPoison', who: [anyone(c, n)], poisonId: pick(c.library.poisons, n).id }),
  (c, n) => {
    const victim = [...c.party, ...c.scene.foes].find(({ afflictions }) =>
      afflictions.some(({ poisonId }) => poisonId),
    );
    return {
      type: 'treatPoison',
      who: victim?.id ?? anyone(c, n),
      afflictionId: victim?.afflictions.find(({ poisonId }) => poisonId)?.id ?? 'none',
    };
  },
  (c, n) => ({ type: 'cureDisease', who: someone(c, n), diseaseId: pick(c.library.diseases, n).id }),
  (c, n) => ({ type: 'setWetness', who: [someone(c, n)], wetness: pick(WETNESS, n) }),
  (c, n) => ({
    type: 'addExhaustion',
    who: someone(c, n),
    level: { cause: pick(EXHAUSTION_CAUSES.slice(1), n), diseaseId: null },
  }),
  (c, n) => ({ type: 'setEnduranceLost', who: someone(c, n), cause: 'cold', points: n % 16 }),
  (c, n) => ({
    type: 'addCondition',
    who: [anyone(c, n)],
    conditionId: pick(c.library.conditions, n).id,
    duration: 1 + (n % 900),
    charmer: anyone(c, n >> 2),
  }),
  (c, n) => ({ type: pick(['damage', 'heal'] as const, n), who: [anyone(c, n)], amount: '3d6-4' }),
  (c, n) => ({
    type: pick(['kill', 'revive', 'spendWillpower', 'rerollCheck'] as const, n),
    who: someone(c, n),
  }),
  (c, n) => ({
    type: 'editCharacter',
    id: someone(c, n),
    changes: { [pick(['rollsOwnDice', 'absent'], n)]: n % 4 > 0 },
  }),
  (c, n) =>
    n % 4 === 0
      ? { type: 'removeCharacter', id: someone(c, n) }
      : { type: 'removeFoes', ids: [anyone(c, n)] },
  (_, n) => ({ type: 'setSupplies', changes: { rations: n % 9, water: n % 7, purse: n % 50 } }),
  (_, n) => ({
    type: 'setScene',
    changes: { temperature: pick([null, ...TEMPERATURES], n), light: pick(LIGHTS, n >> 2) },
  }),
  (_, n) => ({ type: 'setProtocols', changes: { lightFire: n % 2 === 0, bedRestAt: pick([null, 2, 3], n) } }),
  (_, n) => ({
    type: 'setRules',
    changes: { successesInARow: n % 2 === 0, gmRollsOwnDice: n % 3 === 0, exhaustionHasEffects: n % 5 > 1 },
  }),
  (_, n) => ({ type: 'setMarch', hours: 1 + (n % 13) }),
  (c, n) => ({
    type: 'check',
    purpose: { kind: 'sneak' },
    tests: [...new Set([n, n >> 3, n >> 6].map((k) => anyone(c, k)))].map((who) => sneakTest(c, who)),
  }),
  (_, n) =>
    n % 2 === 0
      ? { type: 'wakeCamp' }
      : { type: 'setProtocols', changes: { watches: pick(['singly', 'pairs'] as const, n >> 1) } },
  (c, n) =>
    pick<Command>(
      [
        { type: 'trade', buy: { [pick(ANIMAL_KINDS, n >> 2)]: 1 + (n % 7) }, cost: n % 3 },
        { type: 'setWages', id: someone(c, n), changes: { wage: n % 30, owed: n % 5 } },
        { type: 'board' },
      ],
      n,
    ),
  (c, n) => ({ type: 'check', purpose: { kind: 'forage' }, tests: [forageTest(c, someone(c, n))] }),
];

/** A GM's evening: which ruleset, which dice, and a list of moves that each make a command to suit the moment. */
export const evenings = fc
  .record({
    ruleset: fc.constantFrom<RulesetId>('proficiency', 'willpower'),
    seed: fc.nat(),
    hasHexes: fc.boolean(),
    moves: fc.array(fc.tuple(fc.noBias(fc.nat(MOVES.length - 1)), fc.noBias(fc.nat(100_000))), {
      minLength: 40,
      maxLength: 60,
    }),
  })
  .map(({ ruleset, seed, hasHexes, moves }) => ({
    start: () => (hasHexes ? onHexes(sampleUnder(ruleset, seed), seed) : sampleUnder(ruleset, seed)),
    moves: moves.map(([move, n]) => (campaign: WholeCampaign): Command => {
      const { groups } = campaign;
      const { id } = groups.find((group) => hasQuestions(group) || group.scene.fight) ?? pick(groups, n >> 1);
      return { groupId: id, ...MOVES[move]!(campaignOf(campaign, id), n) };
    }),
  }));
