import { DAY, HOUR } from '../../core';
import { type Campaign, type Character, type Place, type Provision, PROVISIONS } from '../../model';
import { hasArrived, keepsApart, milesTravelled, transportAboard } from '../../world';
import { ask, type Play } from '../engine';
import { beSupplied, DEPRIVATIONS, goWithout } from '../hazards';
import { countTravellers, hasTravellers, lastCamp, markCamp, travellers } from '../party';
import {
  ANIMAL_NEEDS,
  countUngrazed,
  isByWater,
  payForInn,
  payWages,
  refillWater,
  tendAnimals,
} from '../supplies';
import { haltOf } from '../surroundings';
import { dryNightsAhead, lightenLoad } from './making-do';

export function stockOf({ supplies }: Campaign, provision: Provision): number {
  return provision === 'food' ? supplies.rations : supplies.water;
}

function consume({ campaign, journal }: Play, of: Provision, used: number): void {
  if (used === 0) return;
  if (of === 'food') campaign.supplies.rations -= used;
  else campaign.supplies.water -= used;
  journal?.add('meal', { of, used, left: stockOf(campaign, of) });
}

/** Those who live on the party's own stores: at an inn, only those who camp outside it. */
export function eatersOf(campaign: Campaign): Character[] {
  const { outside } = campaign.journey;
  return travellers(campaign).filter(({ id }) => outside.length === 0 || outside.includes(id));
}

/** In the order that the protocol serves them. */
export function servingOrder(
  campaign: Campaign,
  provision: Provision,
  eaters = eatersOf(campaign),
): Character[] {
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
  animals: number;
  /** The waterskins can be filled here. */
  refills: boolean;
}

function isFedAboard(campaign: Campaign): boolean {
  return transportAboard(campaign)?.feeds === true;
}

function countUnfed(campaign: Campaign, place: Place | undefined): number {
  if (isFedAboard(campaign)) return 0;
  if (!place?.feeds) return countTravellers(campaign);
  return campaign.journey.outside.length > 0 ? eatersOf(campaign).length : 0;
}

function needFor(campaign: Campaign, provision: Provision, place = haltOf(campaign)): Need {
  const { journey, supplies } = campaign;
  const people = countUnfed(campaign, place);
  const tends = people > 0 || !hasTravellers(campaign);
  if (provision === 'food')
    return { people, animals: tends ? countUngrazed(campaign, place) : 0, refills: false };
  if (isByWater(campaign, place)) return { people: 0, animals: 0, refills: !isFedAboard(campaign) };
  // Those who have been beside water today drink what the skins hold, and are not short if that is nothing.
  if (journey.watered) return { people: Math.min(people, supplies.water), animals: 0, refills: false };
  return { people, animals: tends ? supplies.animals.length : 0, refills: false };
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
    (stock > 0 || eatersOf(campaign).some((eater) => eater.daysWithout[provision] === 0))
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
  { people, animals, refills } = needFor(play.campaign, provision),
): void {
  const { campaign, journal } = play;
  if (refills) refillWater(play);
  if (provision === 'water') campaign.journey.watered = false;
  const stock = stockOf(campaign, provision);
  const served = stock < people ? (chosen ?? servingOrder(campaign, provision).slice(0, stock)) : null;
  const { takes } = ANIMAL_NEEDS[provision];
  const keptBack = provision === 'water' && animals > 0 && people > 0 ? people * dryNightsAhead(campaign) : 0;
  const tended = served ? 0 : Math.min(animals, Math.max(0, Math.floor((stock - people - keptBack) / takes)));
  const used = served ? served.length : people + tended * takes;
  const unserved = served && eatersOf(campaign).filter((eater) => !served.includes(eater));
  if (served && used > 0)
    journal?.add('shortage', { of: provision, served: served.map(({ name }) => name), about: served });
  consume(play, provision, used);
  tendAnimals(play, provision, animals - tended);
  if (tended < animals) lightenLoad(play);
  recordAtCamp(campaign, provision, people + animals * takes, used);
  for (const character of campaign.party) {
    if (character.death) continue;
    if (unserved?.includes(character)) goWithout(play, character, provision);
    else beSupplied(play, character, provision);
  }
}

function takeRooms(play: Play, place: Place): void {
  payForInn(play, place, servingOrder(play.campaign, 'food', travellers(play.campaign)));
}

/** Those who reach an inn between the meal and bedtime still pay for the night. */
export function lodgeLate(play: Play, place: Place): void {
  const { clock, rules } = play.campaign;
  const hour = (clock % DAY) / HOUR;
  if (place.feeds && hour > rules.day.meal && hour <= rules.day.sleep) takeRooms(play, place);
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
  if (keepsApart(campaign)) campaign.journey.outside = travellers(campaign).map(({ id }) => id);
  else if (place?.feeds) takeRooms(play, place);
  else if (campaign.journey.outside.length > 0) campaign.journey.outside = [];
  if (journal && isFedAboard(campaign) && hasTravellers(campaign))
    journal.add('fed', { place: null, cost: 0 });
  payWages(play);
  for (const of of PROVISIONS) {
    const need = needFor(campaign, of, place);
    if (isWorthAsking(campaign, of, need)) ask(play, { kind: 'shortage', of });
    else serve(play, of, undefined, need);
  }
}
