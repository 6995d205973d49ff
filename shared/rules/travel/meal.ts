import { type Campaign, type Character, type Place, type Provision, PROVISIONS } from '../../model';
import { currentLeg, hasArrived, milesTravelled } from '../../world';
import { ask, type Play } from '../engine';
import { beSupplied, DEPRIVATIONS, goWithout } from '../hazards';
import { countTravellers, isTraveller, lastCamp, markCamp, travellers } from '../party';
import { haltOf } from '../surroundings';
import { fodderFor, isByWater, refillWater } from './supplies';

export function stockOf({ supplies }: Campaign, provision: Provision): number {
  return provision === 'food' ? supplies.rations : supplies.water;
}

function consume({ campaign, journal }: Play, of: Provision, used: number): void {
  if (used === 0) return;
  if (of === 'food') campaign.supplies.rations -= used;
  else campaign.supplies.water -= used;
  journal?.add('meal', { of, used, left: stockOf(campaign, of) });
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

/** What the meal takes out of the party's own supplies. People are served before animals. */
interface Need {
  people: number;
  fodder: number;
  /** The waterskins can be filled here. */
  refills: boolean;
}

function isFedAboard(campaign: Campaign): boolean {
  return campaign.journey.going === 'aboard' && currentLeg(campaign)?.transport?.feeds === true;
}

function isFed(campaign: Campaign, place: Place | undefined): boolean {
  return place?.feeds === true || isFedAboard(campaign);
}

function needFor(campaign: Campaign, provision: Provision, place = haltOf(campaign)): Need {
  const drawsWater = provision === 'water' && isByWater(campaign, place);
  const mouths = drawsWater || isFed(campaign, place) ? 0 : countTravellers(campaign);
  // Those who have been beside water today drink what the skins hold, and are not short if that is nothing.
  const people =
    provision === 'water' && campaign.journey.watered ? Math.min(mouths, campaign.supplies.water) : mouths;
  return {
    people,
    fodder: provision === 'food' && people > 0 ? fodderFor(campaign, place) : 0,
    refills: drawsWater && !isFedAboard(campaign),
  };
}

/** The GM is asked when there is a choice to make, or when the going without begins. */
export function isWorthAsking(
  campaign: Campaign,
  provision: Provision,
  { people } = needFor(campaign, provision),
): boolean {
  const stock = stockOf(campaign, provision);
  return (
    stock < people &&
    campaign.protocols.askWhenShort &&
    campaign.rules.hazards[DEPRIVATIONS[provision].cause] &&
    (stock > 0 || travellers(campaign).some((eater) => eater.daysWithout[provision] === 0))
  );
}

function recordAtCamp(campaign: Campaign, provision: Provision, needed: number, used: number): void {
  const camp = lastCamp(campaign.journey);
  if (camp?.at !== campaign.clock) return;
  camp.needed[provision] = needed;
  camp.short[provision] = needed - used;
  camp.rations = campaign.supplies.rations;
  camp.water = campaign.supplies.water;
}

/** Serves food or water as things stand now. If it is short, those `chosen` get it, or else the protocol's choice. */
export function serve(
  play: Play,
  provision: Provision,
  chosen?: readonly Character[],
  { people, fodder, refills } = needFor(play.campaign, provision),
): void {
  const { campaign, journal } = play;
  if (refills) refillWater(play);
  if (provision === 'water') campaign.journey.watered = false;
  const stock = stockOf(campaign, provision);
  const served = stock < people ? (chosen ?? servingOrder(campaign, provision).slice(0, stock)) : null;
  const used = served ? served.length : Math.min(stock, people + fodder);
  if (served && used > 0)
    journal?.add('shortage', { of: provision, served: served.map(({ name }) => name), about: served });
  consume(play, provision, used);
  if (fodder > 0 && used < people + fodder) journal?.add('noFodder', {});
  recordAtCamp(campaign, provision, people + fodder, used);
  for (const character of campaign.party) {
    if (character.death) continue;
    // Someone who stays behind is fed where they are.
    const isServed = !served || served.includes(character) || !isTraveller(character);
    if (isServed) beSupplied(play, character, provision);
    else goWithout(play, character, provision);
  }
}

export function eveningMeal(play: Play): void {
  const { campaign, journal } = play;
  const { supplies } = campaign;
  if (!hasArrived(campaign)) {
    markCamp(play, {
      at: campaign.clock,
      miles: milesTravelled(campaign),
      rations: supplies.rations,
      water: supplies.water,
      needed: { food: 0, water: 0 },
      short: { food: 0, water: 0 },
    });
  }
  const place = haltOf(campaign);
  if (journal && isFed(campaign, place) && countTravellers(campaign) > 0) {
    journal.add('fed', { place: place?.name ?? null });
  }
  for (const of of PROVISIONS) {
    const need = needFor(campaign, of, place);
    if (isWorthAsking(campaign, of, need)) ask(play, { kind: 'shortage', of });
    else serve(play, of, undefined, need);
  }
}
