import { beSupplied, DEPRIVATIONS, goWithout } from '../ailments/deprivation';
import { ask } from '../engine/prompts';
import type { Turn } from '../engine/turn';
import { counted, namesOf } from '../engine/words';
import type { Campaign, Character, Place, Provision } from '../model';
import { countTravellers, isTraveller, travellers } from '../party/members';
import { currentLeg, hasArrived, milesTravelled } from './position';
import { isByWater, refillWater } from './supplies';
import { markCamp } from './trail';

export function stockOf({ supplies }: Campaign, provision: Provision): number {
  return provision === 'food' ? supplies.rations : supplies.water;
}

function consume({ campaign: { supplies }, journal }: Turn, provision: Provision, units: number): void {
  if (units === 0) return;
  if (provision === 'food') {
    supplies.rations -= units;
    journal?.add('supplies', `The party eats ${counted(units, 'ration')}; ${supplies.rations} left`, {
      quiet: true,
    });
  } else {
    supplies.water -= units;
    journal?.add('supplies', `The party drinks ${units} of its water; ${supplies.water} left`, {
      quiet: true,
    });
  }
}

/** The travellers in the order that the protocol serves them. */
export function servingOrder(campaign: Campaign, provision: Provision): Character[] {
  const eaters = travellers(campaign);
  const { eatsFirst } = campaign.protocols;
  if (eatsFirst === 'partyOrder') return eaters;
  const byNeed = (a: Character, b: Character): number =>
    b.daysWithout[provision] - a.daysWithout[provision] || b.exhaustion.length - a.exhaustion.length;
  if (eatsFirst === 'weakest') return eaters.sort(byNeed);
  return eaters.sort((a, b) => Number(b.role === 'player') - Number(a.role === 'player') || byNeed(a, b));
}

/** Serves the chosen travellers out of a short supply. The rest go without. */
export function shareOut(turn: Turn, provision: Provision, served: readonly Character[]): void {
  const eaters = travellers(turn.campaign);
  if (served.length > 0 && served.length < eaters.length) {
    turn.journal?.add('supplies', `There is ${provision} only for ${namesOf(served)}`, { about: served });
  }
  consume(turn, provision, served.length);
  for (const eater of eaters) (served.includes(eater) ? beSupplied : goWithout)(turn, eater, provision);
}

export function shareByProtocol(turn: Turn, provision: Provision): void {
  shareOut(
    turn,
    provision,
    servingOrder(turn.campaign, provision).slice(0, stockOf(turn.campaign, provision)),
  );
}

/** The GM is asked when there is a choice to make, or when the going without begins. */
function isWorthAsking(campaign: Campaign, provision: Provision): boolean {
  if (!campaign.protocols.askWhenShort || !campaign.rules.hazards[DEPRIVATIONS[provision].cause])
    return false;
  return (
    stockOf(campaign, provision) > 0 ||
    travellers(campaign).some((eater) => eater.daysWithout[provision] === 0)
  );
}

function serve(turn: Turn, provision: Provision, people: number, fodder: number): void {
  const { campaign } = turn;
  const stock = stockOf(campaign, provision);
  const enough = stock >= people;
  // People eat before animals do.
  if (enough) consume(turn, provision, Math.min(stock, people + fodder));
  if (fodder > 0 && stock < people + fodder) turn.journal?.add('supplies', 'The animals go short of fodder');
  for (const character of campaign.party) {
    // Someone who stays behind is fed where they are.
    if (character.death === null && (enough || !isTraveller(character)))
      beSupplied(turn, character, provision);
  }
  if (enough) return;
  if (isWorthAsking(campaign, provision)) ask(turn, { kind: 'shortage', of: provision });
  else shareByProtocol(turn, provision);
}

export function eveningMeal(turn: Turn, haltedAt: Place | undefined): void {
  const { campaign } = turn;
  const { journey, supplies } = campaign;
  const leg = currentLeg(journey);
  const boardFeeds = journey.going === 'aboard' && leg?.transport?.feeds === true;
  const fed = boardFeeds || haltedAt?.feeds === true;
  const byWater = isByWater(campaign, haltedAt);
  const watered = fed || byWater;
  const mouths = countTravellers(campaign);
  const fodder = !fed && !haltedAt && mouths > 0 && leg?.barren ? supplies.animals.length : 0;
  const needed = { food: fed ? 0 : mouths + fodder, water: watered ? 0 : mouths };
  if (byWater && !boardFeeds) refillWater(turn);
  if (!hasArrived(journey)) {
    markCamp(turn, {
      at: campaign.clock,
      miles: milesTravelled(journey),
      rations: Math.max(0, supplies.rations - needed.food),
      water: Math.max(0, supplies.water - needed.water),
      needed,
      short: {
        food: Math.max(0, needed.food - supplies.rations),
        water: Math.max(0, needed.water - supplies.water),
      },
    });
  }
  if (fed && mouths > 0) {
    turn.journal?.add('supplies', `The party is fed ${haltedAt ? `at ${haltedAt.name}` : 'on board'}`, {
      quiet: true,
    });
  }
  serve(turn, 'food', needed.food - fodder, fodder);
  serve(turn, 'water', needed.water, 0);
}
