import { byId, peek } from '../../core';
import type { Campaign, Hex, HexLayer, Place, WorldMap } from '../../model';
import { countryIdAt, hexesAround, hexMiles, hexOf, placesIn, valueAt } from '../../world';
import type { Play } from '../engine';
import { CROSSED, knows, raiseTo, SEEN, setKnown } from './known';

/** How far a group sees and searches on a map without hexes. */
export const MILES_ABOUT = 3;
/** Of a fine grid. Three miles could otherwise be millions of cells on the plan of a house. */
const MOST_RINGS = 40;

/** The hexes that can be seen from one, if it is of this country. */
export function viewFrom(
  { library, weather }: Campaign,
  map: WorldMap,
  hex: Hex,
  countryId = map.hexes && countryIdAt(map.hexes, hex),
): Hex[] {
  const { grid, hexes } = map;
  if (!hexes) return hexesAround(grid, hex, Math.min(MOST_RINGS, Math.round(MILES_ABOUT / hexMiles(map))));
  const terrain = byId(peek(library.countries), countryId)?.terrain;
  const seesFar = (terrain === 'hills' || terrain === 'mountains') && !weather.obscures;
  return hexesAround(grid, hex, seesFar ? 2 : 1).filter((other) => countryIdAt(hexes, other) !== null);
}

/** The places in these hexes that anyone could see, and that are news to the group. */
export function placesToSee(campaign: Campaign, hexes: readonly Hex[]): Place[] {
  return placesIn(campaign, hexes).filter(
    ({ id, hiddenDc }) => hiddenDc === null && !knows(campaign, 'places', id),
  );
}

/** Lifts the fog from hexes, and gives the places that are newly seen there. */
export function reveal(campaign: Campaign, hexes: readonly Hex[]): Place[] {
  raiseTo(campaign.known.hexes, hexes, SEEN);
  const places = placesToSee(campaign, hexes);
  for (const { id } of places) setKnown(campaign, 'places', id);
  return places;
}

export function markCrossed(layer: HexLayer, hex: Hex): void {
  raiseTo(layer, [hex], CROSSED);
}

/** The group stands in a hex, and knows it. Gives the places that are newly seen. */
export function lookFrom(campaign: Campaign, map: WorldMap, hex: Hex): Place[] {
  markCrossed(campaign.known.hexes, hex);
  return reveal(campaign, viewFrom(campaign, map, hex));
}

/** Reveals the land about a group that has not walked to where it is. */
export function lookAbout({ campaign }: Play): void {
  const [map, hex] = [peek(campaign.world.map), hexOf(campaign)];
  if (!map || !hex || campaign.lost) return;
  lookFrom(campaign, map, hex);
  confirmSketch(campaign);
}

/**
 * The picture would show a lost group that it is not where it thinks, and so would a picture that stopped filling in.
 * So wherever a group might be lost, the land that it is about to see is only sketched.
 */
export function sketchUnseen({ known }: Campaign, hexes: readonly Hex[]): void {
  const unseen = hexes.filter((hex) => valueAt(known.hexes, hex) === 0);
  if (unseen.length > 0) raiseTo((known.sketched ??= {}), unseen, SEEN);
}

/** The group is sure where it is, so the players are shown the picture of all that it has seen. */
export function confirmSketch({ known }: Campaign): void {
  delete known.sketched;
}
