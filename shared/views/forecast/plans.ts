import { counted } from '../../core';
import { diceOdds } from '../../core/dice';
import { type Campaign, isWater, type Disease, type Provision, PROVISIONS } from '../../model';
import { barToTravel, type Choice, describeChoice, type SingleCommand } from '../../play';
import { isIll } from '../../rules/ailments';
import { diseaseOf, wouldGainByCatching } from '../../rules/hazards';
import { isSettlement, outbreakFigures, placeVisited } from '../../rules/outbreaks';
import { travellers } from '../../rules/party';
import { capacityOf, formatCoins, loadOf, countAffordable, priceHere } from '../../rules/supplies';
import { horsesLacking } from '../../rules/travel';
import { legsAhead, keepsApart, transportAboard } from '../../world';
import { diseasesToCourt } from './diseases-ahead';
import { planOf } from './plan';
import type { Forecast } from './summary';
import { type Trial, tryOut } from './trial';
import type { Venture } from './venture';

export type PlanId = Choice['kind'] | 'pushOn';

export interface ComparedPlan {
  id: PlanId;
  name: string;
  choice?: Choice;
  /** The campaign with the plan adopted; absent when the rules forbid it. */
  campaign?: Venture;
  /** The coins that the purse is short of it. It is compared as if someone else paid. */
  lacking: number;
  /** Why it is forbidden, or what it costs. */
  note?: string;
}

export function firstChoices(campaign: Campaign): Choice[] {
  const transport = { name: 'Guarded caravan', pace: 25, fare: 5, feeds: true, shelters: false };
  return [
    { kind: 'rest', days: 3 },
    { kind: 'food', rations: Math.max(1, travellers(campaign).length) * 3 },
    { kind: 'medicine', doses: 2 },
    { kind: 'ride' },
    { kind: 'transport', transport },
    ...diseasesToCourt(campaign)
      .slice(0, 1)
      .map((disease) => catching(campaign, disease)),
  ];
}

/** A course under good care seldom takes more saves than this. */
const DOSES_A_PATIENT = 3;

/** What the inn and the wages would come to while the party waits out a usual course. */
function keepWhileIll(campaign: Campaign, { incubation }: Disease): number {
  const days = Math.ceil(diceOdds(incubation || '0').mean) + DOSES_A_PATIENT;
  const trial = tryOut(campaign, [{ type: 'adopt', choice: { kind: 'rest', days } }]);
  return typeof trial === 'string' ? 0 : trial.cost;
}

/** With the medicine that it calls for, as far as that is sold here and the purse can spare it after bed and board. */
export function catching(campaign: Campaign, disease: Disease): Choice {
  const [{ supplies }, price] = [campaign, priceHere(campaign, { medicine: 1 })];
  const needed =
    disease.medicineBonus > 0 ? DOSES_A_PATIENT * wouldGainByCatching(campaign, disease).length : 0;
  const spare = Math.max(0, supplies.purse - planOf(campaign).costs - keepWhileIll(campaign, disease));
  const doses = price === null ? 0 : countAffordable(spare, price, Math.max(0, needed - supplies.medicine));
  return { kind: 'catch', diseaseId: disease.id, doses };
}

/** "Costs 80 coins, 30 more than the purse can spare". Empty for what is free. */
export function priceInWords({ cost, lacking }: Pick<Trial, 'cost' | 'lacking'>): string {
  if (lacking === 0) return cost > 0 ? `Costs ${formatCoins(cost)}` : '';
  return cost > lacking
    ? `Costs ${formatCoins(cost)}, ${lacking} more than the purse can spare`
    : `The purse is ${formatCoins(lacking)} short`;
}

function shortfallInWords(provision: Provision, was: number, is: number): string | false {
  const lacking = provision === 'food' ? counted(is, 'ration') : `${is} water`;
  return is > was && `They would be ${lacking} short${was > 0 ? `, instead of ${was}` : ''}`;
}

function noteOn(before: Campaign, { kind }: Choice, trial: Trial): string {
  const after = trial.campaign;
  const horses = after.supplies.animals.length - before.supplies.animals.length;
  const overload = loadOf(after) > loadOf(before) && loadOf(after) > capacityOf(after);
  const wouldNurse = before.protocols.bedRestAt !== null && travellers(before).some(isIll);
  return [
    horses > 0 && `Adds ${counted(horses, 'horse')}`,
    priceInWords(trial),
    kind === 'transport' && wouldNurse && 'It does not halt for the sick',
    ...PROVISIONS.map((of) => shortfallInWords(of, planOf(before).short[of], planOf(after).short[of])),
    overload && `Too heavy: a load of ${loadOf(after)} where they can carry ${capacityOf(after)}`,
  ]
    .filter(Boolean)
    .join('. ');
}

/** The forecast is of the group, so it is silent on what becomes of their hosts. */
function noteOnHosts(campaign: Campaign, disease: Disease): string {
  const here = placeVisited(campaign);
  const mayStart = disease.contagious && outbreakFigures(disease).startedOneIn > 0 && !keepsApart(campaign);
  return mayStart && here && isSettlement(here) ? `It may start an outbreak in ${here.name}` : '';
}

function planFor(campaign: Campaign, choice: Choice): ComparedPlan {
  const plan = { id: choice.kind, name: describeChoice(choice, campaign), choice };
  const trial = tryOut(campaign, choice.kind === 'catch' ? buyingDoses(choice) : [{ type: 'adopt', choice }]);
  if (typeof trial === 'string') return { ...plan, lacking: 0, note: trial };
  const tried = {
    ...plan,
    campaign: trial.campaign,
    lacking: trial.lacking,
    note: noteOn(campaign, choice, trial),
  };
  if (choice.kind !== 'catch') return tried;
  const disease = diseaseOf(campaign, choice);
  const keep = keepWhileIll(campaign, disease);
  const wait = keep > 0 && `The wait costs about ${formatCoins(keep)}`;
  return {
    ...tried,
    campaign: { ...trial.campaign, opening: [{ type: 'adopt', choice: { ...choice, doses: 0 } }] },
    note: [tried.note, wait, noteOnHosts(campaign, disease)].filter(Boolean).join('. '),
  };
}

function buyingDoses({ doses }: { doses: number }): SingleCommand[] {
  return doses > 0 ? [{ type: 'adopt', choice: { kind: 'medicine', doses } }] : [];
}

/** Not horses for those who ride already, a caravan with no road left for it, or a disease that there is no cause or no time to catch. */
export function isOpen(campaign: Campaign, choice: Choice): boolean {
  if (choice.kind === 'catch')
    return !transportAboard(campaign) && diseasesToCourt(campaign).some(({ id }) => id === choice.diseaseId);
  const { kind } = choice;
  const isOverland = legsAhead(campaign).some(({ transport, terrain }) => !transport && !isWater(terrain));
  if (kind === 'ride') return isOverland && horsesLacking(campaign) > 0;
  return kind !== 'transport' || isOverland;
}

/** Pushing on as things stand, then each choice that is open. */
export function plansFor(campaign: Campaign, choices: readonly Choice[]): ComparedPlan[] {
  const open = choices.filter((choice) => isOpen(campaign, choice));
  return [
    { id: 'pushOn', name: 'Push on', campaign, lacking: 0 },
    ...open.map((choice) => planFor(campaign, choice)),
  ];
}

/** The day of arrival, unless they will probably not arrive. */
export function likelyDayOf({ arrival, endings }: Forecast): number | null {
  return arrival && endings.arrived >= 0.5 ? arrival.likely : null;
}

/** Whether two plans that met the same dice come to the same: the same day or none, and no chance a point apart. */
export function comeToTheSame(one: Forecast, other: Forecast): boolean {
  const chancesOf = ({
    allArrive,
    laterDeath,
    endings,
    anyIllness,
    runsOut,
    deadlines,
  }: Forecast): number[] => [
    allArrive,
    laterDeath,
    endings.arrived,
    ...deadlines.map(({ chance }) => chance),
    // Those who will not arrive either way are no better off for being fed or well.
    ...(Math.max(one.endings.arrived, other.endings.arrived) < 0.01
      ? []
      : [anyIllness, runsOut.food.chance, runsOut.water.chance]),
  ];
  const others = chancesOf(other);
  return (
    likelyDayOf(one) === likelyDayOf(other) &&
    chancesOf(one).every((chance, at) => Math.abs(chance - (others[at] ?? 0)) < 0.01)
  );
}

/** Why there is nothing to forecast. A fight does not stand in the way: the forecast starts from its end. */
export function barToForecast(campaign: Campaign): string | null {
  return barToTravel({ ...campaign, scene: { ...campaign.scene, fight: null } });
}
