import { byId, peek } from '../../core';
import { type Campaign, type Hex, isWater, type Lost, type Point, type WorldMap } from '../../model';
import type { LostEnding } from '../../wording';
import {
  atlasOf,
  centreOf,
  countryAt,
  countryIdAt,
  currentLeg,
  hasWayThrough,
  hexAt,
  type HexEntry,
  hexesOfLeg,
  isSameHex,
  placesIn,
  refreshLegs,
  setValues,
  STEPS_PER_MILE,
  stepsOf,
  truePointAt,
  valueAt,
} from '../../world';
import type { Play } from '../engine';
import {
  confirmSketch,
  knows,
  lookFrom,
  markCrossed,
  placesToSee,
  raiseTo,
  SEEN,
  sketchUnseen,
  viewFrom,
} from '../places';
import { isDueToMarch } from '../surroundings';
import { marchOn } from '../travel';
import { findBearings } from './bearings';
import { isOffWay } from './guide';

/** A group that stops at a border stands so far to one side of it, so that there is no doubt which hex it is in. */
const CLEAR_OF_BORDER = STEPS_PER_MILE / 10_000;

/** The hexes that the group believes it enters in its next so many steps. */
function hexesWithin(campaign: Campaign, steps: number): HexEntry[] {
  const { behind, progress } = campaign.journey;
  return hexesOfLeg(campaign, behind.length).filter(
    (entry) => entry.steps > progress && entry.steps <= progress + steps,
  );
}

/** The same for those that a lost group really enters. A wrong turn on a border may enter one with its first step. */
function trueHexesWithin(campaign: Campaign, map: WorldMap, lost: Lost, steps: number): HexEntry[] {
  const { behind, progress } = campaign.journey;
  const entries = hexesOfLeg(campaign, behind.length, lost.turns.at(-1));
  const first = entries.findLastIndex((entry) => entry.steps <= progress + 1);
  const isUnderfoot = isSameHex(hexAt(map.grid, lost.underfoot), entries[first]?.hex);
  return entries
    .slice(Math.max(0, first + Number(isUnderfoot)))
    .filter((entry) => entry.steps <= progress + steps)
    .map(({ hex, steps: at }) => ({ hex, steps: Math.max(at, progress + 1) }));
}

/** Whether the ground at a point is the land or the water that the leg under way was meant to cross. */
function isAsExpected(campaign: Campaign, point: Point): boolean {
  const [atlas, [stretch]] = [atlasOf(campaign), campaign.journey.ahead];
  const expected = stretch?.wayId === null && byId(atlas.countries, stretch.countryId);
  const found = countryAt(atlas, point);
  return !!expected && !!found && !found.impassable && isWater(found.terrain) === isWater(expected.terrain);
}

function whatTells(campaign: Campaign, map: WorldMap, hex: Hex): LostEnding | null {
  if (!isAsExpected(campaign, centreOf(map.grid, hex))) return 'barrier';
  const isKnown = placesIn(campaign, [hex]).some(({ id }) => knows(campaign, 'places', id));
  return isKnown || hasWayThrough(atlasOf(campaign), hex) ? 'landmark' : null;
}

/** Whether the clock must stop on entering a hex. A place comes in sight, or a lost group meets other ground or finds out. */
function hasNews(campaign: Campaign, map: WorldMap, hex: Hex): boolean {
  const { lost } = campaign;
  if (!lost) return placesToSee(campaign, viewFrom(campaign, map, hex)).length > 0;
  const [was, is] = [hexAt(map.grid, lost.underfoot), hex].map(
    (one) => map.hexes && countryIdAt(map.hexes, one),
  );
  return was !== is || whatTells(campaign, map, hex) !== null;
}

/** The steps to the next hex with news, if they are no more than `most`. */
export function stepsToNews(campaign: Campaign, most: number): number {
  const [map, lost] = [peek(campaign.world.map), campaign.lost];
  if (!map) return Infinity;
  const ahead = lost ? trueHexesWithin(campaign, map, lost, most) : hexesWithin(campaign, most);
  const next = ahead.find(({ hex }) => hasNews(campaign, map, hex));
  return next ? next.steps - campaign.journey.progress : Infinity;
}

/** Fills in the group's own map just as if it were not lost, but with the countries that it really sees. */
function sketchFrom(campaign: Campaign, map: WorldMap, lost: Lost, believed: Hex): void {
  const [{ grid, hexes }, { sketch, countryIds }] = [map, lost];
  const anyId = hexes?.countryIds.find((id) => id !== null);
  if (!hexes || !anyId) return;
  const trueIdOf = (hex: Hex): string | null =>
    countryIdAt(hexes, hexAt(grid, truePointAt(campaign, Infinity, centreOf(grid, hex))));
  const isKnown = (hex: Hex): boolean => valueAt(campaign.known.hexes, hex) > 0;
  // A gap where the real land is off the map would give it away.
  const seenAt = (hex: Hex): string => trueIdOf(hex) ?? trueIdOf(believed) ?? anyId;
  const shown = isKnown(believed)
    ? countryIdAt(hexes, believed)
    : (countryIds[valueAt(sketch, believed) - 1] ?? seenAt(believed));
  const fresh = viewFrom(campaign, map, believed, shown).filter(
    (hex) => !isKnown(hex) && valueAt(sketch, hex) === 0,
  );
  setValues(sketch, fresh, (hex) => countryIds.indexOf(seenAt(hex)) + 1 || countryIds.push(seenAt(hex)));
}

function enterAstray({ campaign, journal }: Play, map: WorldMap, lost: Lost, hex: Hex): void {
  const atlas = atlasOf(campaign);
  const before = countryAt(atlas, lost.underfoot);
  lost.underfoot = centreOf(map.grid, hex);
  markCrossed(lost.seen, hex);
  raiseTo(lost.seen, viewFrom(campaign, map, hex), SEEN);
  const country = countryAt(atlas, lost.underfoot);
  if (!country || country === before) return;
  refreshLegs(campaign);
  journal?.add('enters', { ground: country.name, isWay: false, quiet: true });
}

function strayOn(play: Play, map: WorldMap, lost: Lost, steps: number): void {
  const { campaign } = play;
  const { journey } = campaign;
  const [leg, [stretch]] = [currentLeg(campaign), journey.ahead];
  if (!leg || stretch?.wayId !== null) return findBearings(play, 'missed');
  const to = journey.progress + steps;
  const believed = hexesWithin(campaign, steps);
  for (const entry of trueHexesWithin(campaign, map, lost, steps)) {
    const by = whatTells(campaign, map, entry.hex);
    const clearance = by === null ? 0 : by === 'barrier' ? -CLEAR_OF_BORDER : CLEAR_OF_BORDER;
    journey.progress = Math.max(0, Math.min(entry.steps + clearance, stepsOf(leg)));
    if (by) return findBearings(play, by);
    enterAstray(play, map, lost, entry.hex);
  }
  // Only the players' map is drawn from the sketch.
  if (play.journal) for (const { hex } of believed) sketchFrom(campaign, map, lost, hex);
  if (to >= stepsOf(leg) && !('x' in stretch.end)) {
    journey.progress = stepsOf(leg);
    return findBearings(play, 'missed');
  }
  marchOn(play, to - journey.progress);
  if (to >= stepsOf(leg)) refreshLegs(campaign);
}

/** Moves the group along its leg, and deals with the hexes that it enters. */
export function walkOn(play: Play, steps: number): void {
  const { campaign, journal } = play;
  const map = campaign.world.map && peek(campaign.world.map);
  if (!map) return marchOn(play, steps);
  if (campaign.lost) return strayOn(play, map, campaign.lost, steps);
  const entered = hexesWithin(campaign, steps);
  if (map.picture && journal && steps > 0) {
    if (isOffWay(campaign))
      sketchUnseen(
        campaign,
        entered.flatMap(({ hex }) => viewFrom(campaign, map, hex)),
      );
    else confirmSketch(campaign);
  }
  marchOn(play, steps);
  const sighted = entered.flatMap(({ hex }) => lookFrom(campaign, map, hex));
  const places = sighted.filter(({ passThrough }) => !passThrough).map(({ name }) => name);
  if (places.length > 0) journal?.add('sighted', { places });
}

/** A lost group that is about to take a way, or to put out from a shore, finds that it is not there. */
export function checkExpectations(play: Play): void {
  const { campaign } = play;
  const { lost } = campaign;
  if (lost && isDueToMarch(campaign) && !isAsExpected(campaign, lost.underfoot)) findBearings(play, 'missed');
}
