import { HOUR, listed, peek, refuse } from '../../core';
import type { Campaign, Place } from '../../model';
import { hexAt, milesBetween, placesIn, pointOf, transportAboard, truePositionOf } from '../../world';
import { type PreparedTest, prepareTest, rollTest, skillFor, workingOf } from '../checks';
import { type Play, somethingHappens } from '../engine';
import { knowsPlace, MILES_ABOUT, setKnown } from '../places';
import { passes, rulesetOf } from '../rulesets';
import { findBearings } from './bearings';
import { bestAt } from './best';

export const SEARCH_SECONDS = 4 * HOUR;
/** The best searcher is picked against this, so that the choice says nothing of what is hidden. */
const MIDDLING_DC = 15;

/** The places that the group does not know of, in its hex or, without hexes, in the three miles about it. */
function unknownHere(campaign: Campaign): Place[] {
  const { world } = campaign;
  const map = peek(world.map);
  const here = map && pointOf(world, truePositionOf(campaign));
  if (!map || !here) return [];
  const near = map.hexes
    ? placesIn(campaign, [hexAt(map.grid, here)])
    : peek(world.places).filter(({ onMap }) => onMap && milesBetween(map, here, onMap) <= MILES_ABOUT);
  return near.filter(({ id }) => !knowsPlace(campaign, id));
}

/** For the GM alone. */
export function hiddenInWords(campaign: Campaign): string {
  const hidden = unknownHere(campaign).flatMap(({ name, hiddenDc }) =>
    hiddenDc === null ? [] : `${name} at DC ${hiddenDc}`,
  );
  return hidden.length > 0 ? `Hidden here: ${listed(hidden)}` : 'Nothing is hidden here';
}

/** Its DC is the lowest of any hidden place here. Undefined if nobody can search. */
export function prepareSearch(campaign: Campaign): PreparedTest | undefined {
  const subject = skillFor(campaign, 'perception');
  const best = bestAt(campaign, (who) => prepareTest(campaign, { who, subject, dc: MIDDLING_DC }));
  const dcs = unknownHere(campaign).flatMap(({ hiddenDc }) => hiddenDc ?? []);
  return best && { ...best, test: { ...best.test, dc: dcs.length > 0 ? Math.min(...dcs) : null } };
}

/** Why the group cannot search now, if it cannot. It never depends on what there is to find. */
export function barToSearching(campaign: Campaign): string | null {
  const { world, groupName, searchEndsAt } = campaign;
  if (!world.map || !pointOf(world, truePositionOf(campaign))) return `${groupName} is not on a map.`;
  if (searchEndsAt !== null) return `${groupName} is searching already. Let the clock run on.`;
  if (campaign.inside) return 'Come out before searching the area.';
  if (transportAboard(campaign)) return 'There is no searching from aboard.';
  return prepareSearch(campaign) ? null : 'Nobody is in a state to search.';
}

/** The group stays where it is until the search ends. */
export function beginSearch({ campaign, journal }: Play): void {
  const bar = barToSearching(campaign);
  if (bar) refuse(bar);
  campaign.searchEndsAt = campaign.clock + SEARCH_SECONDS;
  journal?.add('searchBegun', {});
}

export function callForSearch({ campaign }: Play): void {
  if (campaign.searchEndsAt === null || campaign.clock < campaign.searchEndsAt) return;
  campaign.searchEndsAt = null;
  campaign.dueRolls.push({ kind: 'search' });
}

/** One roll against every DC. It is made even where nothing is hidden, so that the dice give nothing away. */
export function rollSearch(play: Play, typed?: readonly number[]): void {
  const { campaign, journal } = play;
  const prepared = prepareSearch(campaign);
  if (!prepared) return journal?.add('searchEnd', { found: [] });
  const result = rollTest(play, prepared, typed);
  const beats = (dc: number): boolean =>
    prepared.fails === null && passes(rulesetOf(campaign).grade('skill', result.natural, result.total, dc));
  const found = unknownHere(campaign).filter(({ hiddenDc }) => hiddenDc === null || beats(hiddenDc));
  journal?.add('searchCheck', {
    who: prepared.being,
    roll: workingOf(result),
    hidden: hiddenInWords(campaign),
  });
  journal?.add('searchEnd', { found: found.map(({ name }) => name) });
  if (found.length === 0) return;
  for (const { id } of found) setKnown(campaign, 'places', id);
  somethingHappens(play);
  findBearings(play, 'landmark');
}
