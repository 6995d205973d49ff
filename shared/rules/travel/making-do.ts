import type { Campaign, Leg, Place, Provision } from '../../model';
import { currentLeg, legsAhead, STEPS_PER_MILE } from '../../world';
import type { Play } from '../engine';
import { countTravellers } from '../party';
import { ANIMAL_NEEDS, buyRations, capacityOf, loadOf, overloadOf, rationPrice, roomLeft } from '../supplies';
import { paceOn } from './pace';

// What a sensible party does about its stores when the journey has not gone to plan.

/** By protocol the party forages or buys once its stores would not last so many days. */
export const DAYS_THAT_ARE_SHORT = 2;

/** What the group would use in fair weather before the route's end, or the end of the first leg that `isLast`. */
function needsAhead(campaign: Campaign, isLast?: (leg: Leg) => boolean): Record<Provision, number> {
  const { journey, supplies } = campaign;
  const [people, animals] = [countTravellers(campaign), supplies.animals.length];
  const needs = { food: 0, water: 0 };
  for (const leg of legsAhead(campaign)) {
    const miles = leg.miles - (leg === currentLeg(campaign) ? journey.progress / STEPS_PER_MILE : 0);
    const days = leg.transport?.feeds ? 0 : miles / paceOn(campaign, leg);
    needs.food += days * (people + (leg.barren ? animals * ANIMAL_NEEDS.food.takes : 0));
    if (leg.dry) needs.water += days * (people + animals * ANIMAL_NEEDS.water.takes);
    if (isLast?.(leg)) break;
    if (!leg.to.feeds) needs.food += leg.nights * people;
  }
  return { food: Math.ceil(needs.food), water: Math.ceil(needs.water) };
}

/** Of the next `DAYS_THAT_ARE_SHORT` nights, those to be spent away from fresh water. With no route, all of them. */
export function dryNightsAhead(campaign: Campaign): number {
  const ahead = legsAhead(campaign);
  if (ahead.length === 0) return DAYS_THAT_ARE_SHORT;
  let days = 0;
  for (const leg of ahead) {
    if (!leg.dry || leg.transport?.feeds) break;
    const miles = leg.miles - (leg === ahead[0] ? campaign.journey.progress / STEPS_PER_MILE : 0);
    days += miles / paceOn(campaign, leg);
    if (leg.to.water) break;
    days += leg.nights;
  }
  return Math.min(DAYS_THAT_ARE_SHORT, Math.max(0, Math.ceil(days) - 1));
}

/** Too little for `DAYS_THAT_ARE_SHORT`, when the protocol is to do something about that. */
export function wouldSeekFood(campaign: Campaign, rations: number): boolean {
  const { protocols, rules } = campaign;
  return (
    protocols.forage && rules.hazards.hunger && rations < DAYS_THAT_ARE_SHORT * countTravellers(campaign)
  );
}

/** Nobody with money leaves an inn with empty packs. They buy what takes them to the next, if they can carry it. */
export function stockUp(play: Play, place: Place): void {
  const { campaign } = play;
  const { rations } = campaign.supplies;
  if (!wouldSeekFood(campaign, rations)) return;
  const { food } = needsAhead(
    campaign,
    ({ to, rationsToBuy }) => (to.feeds || rationsToBuy > 0) && rationPrice(campaign.rules, to) !== null,
  );
  buyRations(play, place, Math.min(food - rations, roomLeft(campaign)));
}

/**
 * A montage has just cost the group a bearer. It leaves what the route does not need, to regain its pace, and then
 * as much more as it must to move at all.
 */
export function lightenLoad({ campaign, journal, montage }: Play): void {
  if (!montage || !campaign.rules.overloadSlows || overloadOf(campaign) === 0) return;
  if (!currentLeg(campaign) || countTravellers(campaign) === 0) return;
  const { supplies } = campaign;
  const [{ rations, water }, capacity, needs] = [supplies, capacityOf(campaign), needsAhead(campaign)];
  const excess = (times: number): number => Math.max(0, Math.ceil(loadOf(campaign) - times * capacity));
  supplies.water -= Math.min(excess(1), Math.max(0, water - needs.water));
  supplies.rations -= Math.min(excess(1), Math.max(0, rations - needs.food));
  const share = excess(2) / (supplies.rations + supplies.water);
  if (share < 1) {
    supplies.water -= Math.ceil(supplies.water * share);
    supplies.rations -= excess(2);
  }
  const left = { rations: rations - supplies.rations, water: water - supplies.water };
  if (left.rations + left.water > 0) journal?.add('lightened', left);
}
