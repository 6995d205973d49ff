import { z } from 'zod';
import { byId, diff, mustFind, peek, putAll, refuse } from '../../core';
import {
  campaignSchema,
  CARRIED_LISTS,
  carriedSchema,
  id,
  regionSchema,
  repoint,
  type Way,
  type WholeCampaign,
  type WorldMap,
  worldReferencesIn,
  type WorldReferenceTest,
} from '../../model';
import { everyGroup, fromLibrary, type Play } from '../../rules/engine';
import {
  belongingsOf,
  followLines,
  followScale,
  idsInPlay,
  pointOf,
  positionOf,
  regrid,
  reverse,
  wholeOf,
} from '../../world';
import { takeIn } from '../carriers';
import { command } from '../command';
import { leaveMap } from './map';
import { putGroup, target } from './route';
import { editWay } from './world';
import { without } from './world-removal';

/** Goes by way of an edit, since a group may be on it. Measured miles are left to follow the line. */
function replaceWay(
  play: Play,
  { id, fromId, toId: _toId, own, miles, bends, isMeasured, ...changes }: Way,
): void {
  const way = mustFind(play.campaign.world.ways, id, 'way');
  if (fromId === way.toId) reverse(wholeOf(play.campaign), way);
  editWay(play, id, isMeasured ? changes : { ...changes, miles });
  Object.assign(way, { own, bends, isMeasured });
  if (!changes.closed) delete way.closed;
}

/** What is known of the land, and whoever is on its ways, stay at their spots. */
function redraw(whole: WholeCampaign, held: WorldMap, { milesPerUnit, grid, hexes }: WorldMap): void {
  held.milesPerUnit = milesPerUnit;
  if (hexes && diff(peek(held.grid), grid))
    regrid(whole, held, grid, { first: hexes.first, columns: hexes.columns, rows: hexes.rows });
  else followScale(whole);
}

/** Takes out many places and ways at once, where nothing hangs on them but what the players know of them. */
function drop(whole: WholeCampaign, ids: readonly string[]): void {
  const [now, gone] = [peek(whole), new Set(ids)];
  const inPlay = idsInPlay(now);
  for (const way of now.world.ways) if (!gone.has(way.id)) inPlay.add(way.fromId).add(way.toId);
  if (ids.some((each) => inPlay.has(each))) refuse('A place or way that is in play cannot be left out.');
  const { places, ways } = now.world;
  const known = worldReferencesIn(campaignSchema, now, (_list, each) => gone.has(each), {
    world: { places, ways },
  });
  for (const use of belongingsOf(known).toReversed()) repoint(whole, use, null);
  const records = ids.map((each) => ({ id: each }));
  Object.assign(whole.world, { places: without(places, records), ways: without(ways, records) });
}

export const regionCommands = {
  /**
   * Takes in what a pack or an import brings. A place or way replaces any of the same id, but a way keeps its two places.
   * A map takes the place of the world's, and is of another land unless it `isSameLand`. `goneIds` are the places and
   * ways that an earlier import brought, and that this one does not. Groups that are not on the map are put at `start`.
   */
  addRegion: command(
    {
      ...regionSchema.shape,
      isSameLand: z.boolean().optional(),
      goneIds: z.array(id).optional(),
      start: z.object(target).optional(),
    },
    ({ map }) => (map ? 'Import a map' : 'Add places and ways'),
    (play, { places, ways, map, isSameLand, goneIds = [], start, ...carried }) => {
      const { campaign } = play;
      const [{ world }, whole] = [campaign, wholeOf(campaign)];
      const isReplaced = Boolean(map && world.map && !isSameLand);
      const afield = whole.groups.find(({ journey }) => 'x' in positionOf({ journey, world }));
      if (isReplaced && afield && !start)
        refuse(`${afield.name} is out in open country on your map. Put it at a place first.`);
      if (isReplaced) leaveMap(play);
      else if (map && world.map) redraw(whole, world.map, map);
      if (map) world.map = map;
      const oldWays = peek(world.ways);
      putAll(world.places, places);
      const placeIds = new Set(peek(world.places).map((place) => place.id));
      const inPlay = idsInPlay(peek(whole));
      const untouchedByPlay = ways.flatMap((way) => {
        fromLibrary(campaign, 'countries', way.countryId);
        if (way.fromId === way.toId || !placeIds.has(way.fromId) || !placeIds.has(way.toId))
          refuse(`${way.name} does not join two places.`);
        const old = byId(oldWays, way.id);
        if (!old) return way;
        // An import may change thousands of ways, and an edit looks through them all.
        if (!inPlay.has(old.id) && old.fromId === way.fromId) return { ...way, toId: old.toId };
        replaceWay(play, way);
        return [];
      });
      putAll(world.ways, untouchedByPlay);
      followLines(whole, () => true);
      for (const each of start ? everyGroup(play) : [])
        if (isReplaced || !pointOf(world, positionOf(each.campaign))) putGroup(each, start ?? {});
      if (goneIds.length > 0) drop(whole, goneIds);
      const isMissing: WorldReferenceTest = (list, each) => !byId<{ id: string }>(world[list], each);
      if (worldReferencesIn(carriedSchema, carried, isMissing).length > 0)
        refuse('That needs a place or a way that is not in the world.');
      for (const list of CARRIED_LISTS) takeIn(play, list, carried[list]);
    },
  ),
};
