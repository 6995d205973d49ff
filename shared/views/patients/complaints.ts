import { counted, DAY, formatSpan, listed, MINUTE } from '../../core';
import type { Campaign, Character, ExhaustionCause, Illness, Level, Provision } from '../../model';
import { LOSS_DICE } from '../../rules/ailments';
import {
  DEPRIVATIONS,
  describeHarm,
  diseaseOf,
  harmOfDay,
  isFreezing,
  SUCCESSES_TO_CURE,
  WARMTH_REGAINED,
} from '../../rules/hazards';
import { nextDawn, nextMeal } from '../../rules/time';
import { afterMeal, isRollFor, nextTurnOf, restOutlook, type RestOutlook } from './outlook';

/** One thing that ails or threatens a character: what it has cost, what comes next and what would end it. */
export interface Complaint {
  cause: ExhaustionCause;
  name: string;
  /** How it stands, in a few words. */
  state: string;
  levels: number;
  /** A long rest will not remove its levels. */
  held: boolean;
  enduranceLost: number;
  next: { what: string; at: number } | null;
  cure: string;
  illness?: Illness;
}

type Account = Pick<Complaint, 'name' | 'state' | 'next' | 'cure' | 'illness'>;

function levelsOf(character: Character, cause: ExhaustionCause, diseaseId: string | null = null): Level[] {
  return character.exhaustion.filter((level) => level.cause === cause && level.diseaseId === diseaseId);
}

function ofDisease(campaign: Campaign, illness: Illness): Account {
  const { name, dc } = diseaseOf(campaign, illness);
  const { onsetAt, successes, dosed } = illness;
  const next =
    onsetAt === null
      ? { what: `Save, DC ${dc}`, at: nextDawn(campaign) }
      : { what: 'It shows itself', at: onsetAt };
  const toGo = SUCCESSES_TO_CURE - successes;
  const inARow = campaign.rules.successesInARow ? (toGo > 1 ? ' in a row' : ', at the very next save') : '';
  return {
    name,
    illness,
    state:
      onsetAt === null
        ? `${successes} of ${SUCCESSES_TO_CURE} successes${dosed ? ', dosed' : ''}`
        : 'Incubating, unknown to the players',
    next: campaign.rules.hazards.disease ? next : null,
    cure: `${successes > 0 ? `${toGo} more` : toGo} ${toGo === 1 ? 'success' : 'successes'}${inARow}.`,
  };
}

function ofWant(campaign: Campaign, character: Character, provision: Provision): Account | null {
  const { cause, regained } = DEPRIVATIONS[provision];
  const [days, lost] = [character.daysWithout[provision], character.enduranceLost[cause]];
  const hasLevels = levelsOf(character, cause).length > 0;
  if (days === 0 && lost === 0 && !hasLevels) return null;
  const meal = nextMeal(campaign);
  const name = provision === 'food' ? 'Hunger' : 'Thirst';
  const cure = [
    (days > 0 || hasLevels) &&
      `One day with ${provision}${hasLevels ? ' ends the exhaustion' : ' resets the count'}.`,
    lost > 0 &&
      `Endurance returns at ${regained} a day with ${provision}: ${counted(Math.ceil(lost / regained), 'day')}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const state = days === 0 ? 'Recovering' : `${counted(days, 'day')} without ${provision}`;
  if (afterMeal(campaign, character)?.daysWithout[provision] === 0) {
    const gains = [
      hasLevels && 'the exhaustion goes',
      lost > 0 && `${Math.min(lost, regained)} Endurance comes back`,
    ];
    const what = `At the meal, ${listed(gains.filter((gain) => gain !== false)) || 'the count ends'}`;
    return { name, state, next: { what, at: meal }, cure };
  }
  let day = days + 1;
  while (describeHarm(harmOfDay(campaign.rules, provision, day)) === '') day++;
  const what = `${describeHarm(harmOfDay(campaign.rules, provision, day))}, if still without`;
  return { name, state, next: { what, at: meal + (day - days - 1) * DAY }, cure };
}

function ofHeat(campaign: Campaign, character: Character): Account | null {
  const { dc, interludeMinutes } = campaign.rules.heat;
  const levels = levelsOf(character, 'heat').length;
  const turn = nextTurnOf('heat', campaign, character);
  const exposed = turn?.exposed === true;
  if (levels === 0 && !exposed) return null;
  return {
    name: levels > 0 ? 'Heatstroke' : 'High heat',
    state: exposed ? 'Unprotected' : 'Out of the heat',
    next: turn && { what: exposed ? `Save, DC ${dc}` : 'An interlude removes a level', at: turn.at },
    cure:
      levels > 0
        ? `${counted(levels, 'interlude')} of ${formatSpan(interludeMinutes * MINUTE)} out of the heat.`
        : 'Heat gear or shelter.',
  };
}

const WET_STATES = { immersed: 'In freezing water', wet: 'In wet clothes' };

function ofCold(campaign: Campaign, character: Character): Account | null {
  const { rules } = campaign;
  const { wetness, chilled } = character.cold;
  const [levels, lost] = [levelsOf(character, 'cold').length, character.enduranceLost.cold];
  const freezing = isFreezing(rules, character);
  const turn = nextTurnOf('cold', campaign, character);
  const exposed = turn?.exposed === true;
  if (levels === 0 && lost === 0 && !exposed) return null;
  const stake = chilled ? `lose ${LOSS_DICE.cold} Endurance` : 'gain a level';
  const what = exposed
    ? `Save, DC ${freezing ? rules.cold.waterDc : rules.cold.dc}, or ${stake}`
    : `Save to warm up, DC ${rules.cold.dc}`;
  const cure = [
    freezing
      ? `${wetness === 'immersed' ? 'Out of the water and into dry' : 'Dry'} clothes.`
      : exposed && 'Cold gear, shelter or a fire.',
    lost > 0 &&
      `By a fire (an interlude will do), ${counted(Math.ceil(lost / WARMTH_REGAINED), 'hourly save')} passed, at ${WARMTH_REGAINED} Endurance each.`,
    levels > 0 && 'A long rest in the warm removes a level.',
  ];
  return {
    name: levels > 0 || lost > 0 ? 'Hypothermia' : 'Extreme cold',
    state: freezing && wetness !== 'dry' ? WET_STATES[wetness] : exposed ? 'Unprotected' : 'Warm and dry',
    next: turn && { what, at: turn.at },
    cure: cure.filter(Boolean).join(' '),
  };
}

function ofWeariness(character: Character): Account | null {
  const levels = levelsOf(character, 'ordinary').length;
  return levels === 0
    ? null
    : { name: 'Ordinary exhaustion', state: '', next: null, cure: `${counted(levels, 'long rest')}.` };
}

function complaintOf(
  campaign: Campaign,
  character: Character,
  cause: ExhaustionCause,
  account: Account,
  { held, lifted }: RestOutlook,
): Complaint {
  const levels = levelsOf(character, cause, account.illness?.diseaseId);
  const enduranceLost =
    cause === 'hunger' || cause === 'thirst' || cause === 'cold' ? character.enduranceLost[cause] : 0;
  const isOff = cause !== 'ordinary' && !campaign.rules.hazards[cause];
  const rest =
    lifted && levels.includes(lifted)
      ? { what: 'A long rest removes a level', at: nextDawn(campaign) }
      : null;
  const isWaiting = campaign.dueRolls.some((due) => isRollFor(due, character, cause, account.illness));
  const own = isWaiting ? { what: 'A roll is waiting', at: campaign.clock } : account.next;
  const next = own && (!rest || own.at < rest.at) ? own : rest;
  return {
    ...account,
    state: isOff ? 'Switched off' : account.state,
    cause,
    levels: levels.length,
    held: levels.some((level) => held.includes(level)),
    enduranceLost,
    next,
  };
}

/** Everything that ails a character but conditions. Times hold if the weather and the party's plans do. */
export function complaintsOf(campaign: Campaign, character: Character): Complaint[] {
  if (character.death) return [];
  const accounts: [ExhaustionCause, Account | null][] = [
    ['cold', ofCold(campaign, character)],
    ['heat', ofHeat(campaign, character)],
    ['thirst', ofWant(campaign, character, 'water')],
    ['hunger', ofWant(campaign, character, 'food')],
    ['ordinary', ofWeariness(character)],
    ...character.illnesses.map((illness): [ExhaustionCause, Account] => [
      'disease',
      ofDisease(campaign, illness),
    ]),
  ];
  const rest = restOutlook(campaign, character);
  return accounts.flatMap(([cause, account]) =>
    account ? [complaintOf(campaign, character, cause, account, rest)] : [],
  );
}
