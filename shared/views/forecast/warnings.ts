import { dayOf, listed, toHundredths } from '../../core';
import { type Campaign, type Provision, PROVISIONS } from '../../model';
import { DEPRIVATIONS } from '../../rules/hazards';
import { countTravellers } from '../../rules/party';
import { ANIMAL_NEEDS, formatCoins } from '../../rules/supplies';
import { midSentence } from '../../wording';
import { formatDistance, legsToStops, milesBefore, placeBefore } from '../../world';
import { coldNights } from './cold-nights';
import { type JourneyPlan, plannedPurchases, planOf, purchasesAhead, type Shortfall } from './plan';
import { outlookOfStop, wantsInWords } from './stays';

function whenAndWhere(campaign: Campaign, { at, miles, legIndex }: Shortfall): string {
  const [stop] = legsToStops(campaign, legIndex);
  const left =
    milesBefore(campaign, campaign.legs.findIndex(({ id }, at) => at >= legIndex && id === stop?.id) + 1) -
    miles;
  const next = stop?.to.name;
  const place = left < 0.05 ? `at ${next}` : `${formatDistance(left, campaign.rules.units)} short of ${next}`;
  return `on day ${dayOf(at)}, ${miles === 0 ? `at ${campaign.origin.to.name}` : place}`;
}

function shortages(campaign: Campaign, { food, water }: JourneyPlan['runsOut']): (string | false)[] {
  const [hunger, thirst] = [food, water].map((shortfall) => shortfall && whenAndWhere(campaign, shortfall));
  const [noFood, noWater] = [
    campaign.supplies.rations === 0,
    campaign.supplies.waterskins === 0 ||
      (campaign.supplies.water === 0 && dayOf(water?.at ?? Infinity) === dayOf(campaign.clock)),
  ];
  if (hunger && hunger === thirst)
    return [`${noFood && noWater ? 'There is no food or water' : 'Food and water run out'} ${hunger}.`];
  return [
    food !== null && `${noFood ? 'There is no food' : 'Food runs out'} ${hunger}.`,
    water !== null && `${noWater ? 'There is no water' : 'Water runs out'} ${thirst}.`,
  ];
}

function animalsGoShort(
  { supplies, legs }: Campaign,
  { runsOut: { food, water }, camps }: JourneyPlan,
): string | false {
  const { length } = supplies.animals;
  const goShort = length > 0 && (water !== null || legs[food?.legIndex ?? -1]?.barren === true);
  const thirst = camps.find(({ short }) => short.water > length * ANIMAL_NEEDS.water.takes);
  const people =
    thirst && water && thirst.at > water.at ? `, and the people from day ${dayOf(thirst.at)}` : '';
  return (
    goShort && `The animals go short first${people}. They then carry half as much, and cannot be ridden.`
  );
}

/** Nobody suffers in the plan, so this counts the days of the last animal, which is the first to go without. */
function animalDies(campaign: Campaign, { camps }: JourneyPlan, of: Provision): string | false {
  const animal = campaign.supplies.animals.at(-1);
  if (!animal || !campaign.rules.hazards[DEPRIVATIONS[of].cause]) return false;
  let days = animal.daysWithout[of];
  for (const { at, needed, short } of camps) {
    days = short[of] > 0 && needed[of] > countTravellers(campaign) ? days + 1 : 0;
    if (days >= ANIMAL_NEEDS[of].kills)
      return `${animal.name} will die for want of ${of} on day ${dayOf(at)}.`;
  }
  return false;
}

function purseFallsShort(
  campaign: Campaign,
  { costs, fares, unpaidLeg, stuck }: JourneyPlan,
): string | false {
  const lacking = toHundredths(costs - campaign.supplies.purse);
  const purchases = purchasesAhead(campaign);
  const keep = toHundredths(costs - fares - purchases);
  // The want of the fare has been told already, if that is all there is to pay.
  if (lacking <= 0 || (stuck?.cause === 'fare' && costs === fares)) return false;
  const items = [...(fares > 0 ? ['fares'] : []), ...(purchases > 0 ? ['purchases'] : [])];
  if (keep > 0) items.push('inns', 'wages');
  const unpaid = campaign.legs[unpaidLeg ?? -1];
  const outcome = unpaid ? `, so this plan goes without the transport on ${unpaid.name}` : '';
  return `The purse is ${formatCoins(lacking)} short of the ${listed(items)}${outcome}.`;
}

/** The plan ends on arrival, so it knows nothing of any nights at the last stop. */
function lastStay(campaign: Campaign): string[] {
  const last = campaign.legs.at(-1);
  const outlook = last && outlookOfStop(campaign, campaign.legs.length - 1);
  return outlook ? wantsInWords(outlook).map((want) => `At ${last.to.name}: ${want}`) : [];
}

/** What would go wrong on the plan, in words. */
export function warningsOf(campaign: Campaign): string[] {
  const plan = planOf(campaign);
  const { arrivesAt, runsOut, stuck, slowed, closed } = plan;
  const where = ({ miles, legIndex }: Shortfall): string =>
    miles > milesBefore(campaign, legIndex)
      ? `on ${campaign.legs[legIndex]?.name}`
      : `at ${placeBefore(campaign, legIndex).name}`;
  return [
    ...PROVISIONS.map((of) => animalDies(campaign, plan, of)),
    closed !== null &&
      `${campaign.groupName} is held up on day ${dayOf(closed.at)}, ${where(closed)}: ${closed.reason}`,
    stuck
      ? `${campaign.groupName} gets stuck on day ${dayOf(stuck.at)}, ${where(stuck)}: ${stuck.reason}`
      : arrivesAt === null && `${campaign.groupName} would not arrive within ten years.`,
    ...slowed.map(
      ({ at, reason }) =>
        `From day ${dayOf(at)} ${midSentence(campaign.groupName)} goes at half pace: ${reason}`,
    ),
    ...plannedPurchases(campaign).map(
      ({ place, price }) =>
        price === null && `No rations are sold at ${place.name}, where some are to be bought.`,
    ),
    ...shortages(campaign, runsOut),
    animalsGoShort(campaign, plan),
    purseFallsShort(campaign, plan),
    ...lastStay(campaign),
    coldNights(campaign),
  ].filter((trouble) => trouble !== false);
}
