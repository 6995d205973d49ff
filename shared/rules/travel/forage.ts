import { byId, DAY, dayOf, formatSpan, HOUR, refuse, timeOn } from '../../core';
import type { Attempt, Being, Campaign, Character, Provision, Result, Test, Working } from '../../model';
import { currentPlace, groundOf, transportAboard } from '../../world';
import { hasShown, whyHelpless } from '../ailments';
import { chanceOf, prepareTest, rollTest, skillFor, workingOf } from '../checks';
import { type Play, rollAmount } from '../engine';
import { DEPRIVATIONS } from '../hazards';
import { countTravellers, isTraveller } from '../party';
import { passes } from '../rulesets';
import { isByWater, roomLeft } from '../supplies';
import { campsAboard, heldUntil } from '../surroundings';
import { DAYS_THAT_ARE_SHORT } from './making-do';
import { stockOf } from './meal';

/** All that a success finds on barren ground, in rations. */
const BARREN_FIND = '1';

/** The DC and finds where the group stands. Nobody looks for water where there is plenty. */
export function forageHere(campaign: Campaign): { dc: number } & Record<Provision, string> {
  const { forageDc, forageFood, forageWater, barren } = groundOf(campaign);
  return {
    dc: forageDc,
    food: barren ? BARREN_FIND : forageFood,
    water: isByWater(campaign, currentPlace(campaign)) ? '' : forageWater,
  };
}

export function forageTest(campaign: Campaign, who: string): Test {
  return { who, subject: skillFor(campaign, 'forage'), dc: groundOf(campaign).forageDc };
}

/** Why nobody can forage now, if nobody can. */
export function barToForaging(campaign: Campaign): string | null {
  const { clock, rules } = campaign;
  if (transportAboard(campaign) || campsAboard(campaign)) return 'There is no foraging aboard.';
  if (campaign.inside) return 'There is no foraging inside. Come out first.';
  if (campaign.weather.pace === 0) return 'Nobody can forage in this weather.';
  return (clock % DAY) / HOUR + rules.forageHours > rules.day.sleep
    ? `It is too late today: a search takes ${formatSpan(rules.forageHours * HOUR)}.`
    : null;
}

export function barToForager(campaign: Campaign, character: Character): string | null {
  const { name, foragedAt } = character;
  if (!isTraveller(character) || whyHelpless(campaign, character)) return `${name} is in no state to forage.`;
  const hasSearched = foragedAt !== null && dayOf(foragedAt) === dayOf(campaign.clock);
  return hasSearched ? `${name} has already foraged today.` : null;
}

/**
 * Sends these out, and holds up the march for them. In the evening or during a stay that costs no miles, and those who
 * leave at one moment search side by side.
 */
export function goForaging({ campaign }: Play, who: readonly string[]): void {
  const { journey, rules, clock, party } = campaign;
  const othersAreOut = party.some(({ foragedAt }) => foragedAt === clock);
  for (const id of who) {
    const forager = byId(party, id) ?? refuse('Only the party can forage.');
    const bar = barToForaging(campaign) ?? barToForager(campaign, forager);
    if (bar) refuse(bar);
    forager.foragedAt = clock;
  }
  const setOut = timeOn(dayOf(clock), rules.day.setOut);
  if (othersAreOut || heldUntil(campaign) >= setOut + DAY) return;
  journey.haltUntil = Math.max(clock, setOut, journey.haltUntil) + rules.forageHours * HOUR;
}

/** Rolls what a search finds and adds it to the stores. Water that the skins cannot hold is left. */
function gather(
  play: Play,
  { outcome }: Result,
  typed?: number,
  most = Infinity,
): { found: number; water: number; roll?: Working } {
  if (!passes(outcome)) return { found: 0, water: 0 };
  const { supplies } = play.campaign;
  const finds = forageHere(play.campaign);
  const times = outcome === 'critical' || outcome === 'epic' ? 2 : 1;
  const roll = rollAmount(play, finds.food || '0', typed);
  const found = Math.min(most, Math.max(0, roll.total) * times);
  const drawn = Math.max(0, rollAmount(play, finds.water || '0').total) * times;
  const water = Math.min(drawn, Math.max(0, supplies.waterskins - supplies.water));
  supplies.rations += found;
  supplies.water += water;
  return { found, water, roll };
}

/** A rerolled attempt first gives back what it had found. */
export function settleForaging(
  play: Play,
  who: Being,
  attempt: Attempt,
  result: Result,
  typed?: number,
): void {
  const { supplies } = play.campaign;
  supplies.rations = Math.max(0, supplies.rations - attempt.found);
  supplies.water = Math.max(0, supplies.water - (attempt.foundWater ?? 0));
  const finds = gather(play, result, typed);
  attempt.found = finds.found;
  attempt.foundWater = finds.water;
  play.journal?.add('forage', { who, ...finds });
}

function isShortOf(campaign: Campaign, provision: Provision): boolean {
  return (
    stockOf(campaign, provision) < DAYS_THAT_ARE_SHORT * countTravellers(campaign) &&
    campaign.rules.hazards[DEPRIVATIONS[provision].cause] &&
    forageHere(campaign)[provision] !== ''
  );
}

/** At the day's halt, the protocol sends out everyone but the sick. */
export function callForForaging({ campaign }: Play): void {
  const { protocols, activity, journey } = campaign;
  if (!protocols.forage || activity === 'wait') return;
  if (currentPlace(campaign)?.feeds && journey.outside.length === 0) return;
  const isShort = isShortOf(campaign, 'food') || (!journey.watered && isShortOf(campaign, 'water'));
  if (!isShort || barToForaging(campaign)) return;
  for (const character of campaign.party)
    if (!barToForager(campaign, character) && !character.illnesses.some(hasShown))
      campaign.dueRolls.push({ kind: 'forage', who: character.id });
}

/** A search that the protocol called for. */
export function rollForaging(play: Play, forager: Character, typed?: readonly number[]): void {
  const { campaign } = play;
  const prepared = prepareTest(campaign, forageTest(campaign, forager.id));
  if (prepared.barred !== null || barToForager(campaign, forager)) return;
  const result = rollTest(play, prepared, typed);
  // They pick no more than they can eat tonight or carry on, if need be in the stead of water that is free here.
  const spareWater = isByWater(campaign, currentPlace(campaign)) ? campaign.supplies.water : 0;
  const room = Math.max(-campaign.supplies.rations, roomLeft(campaign) + spareWater);
  const most = Math.max(0, room + countTravellers(campaign));
  const { found, water } = gather(play, result, undefined, most);
  forager.foragedAt = campaign.clock;
  play.journal?.add('forage', {
    who: forager,
    found,
    water,
    roll: workingOf(result),
    quiet: found + water === 0,
  });
}

/** The ids of those who may still search today, likeliest to find food first. */
export function bestForagers(campaign: Campaign): string[] {
  const chance = (id: string): number => chanceOf(campaign, prepareTest(campaign, forageTest(campaign, id)));
  return campaign.party
    .filter((character) => !barToForager(campaign, character))
    .map(({ id }) => id)
    .toSorted((a, b) => chance(b) - chance(a));
}
