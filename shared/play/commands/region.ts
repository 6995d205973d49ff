import { z } from 'zod';
import { byId, mustFind, peek, putAll, refuse } from '../../core';
import { regionSchema, type Way, type WholeCampaign } from '../../model';
import { fromLibrary, type Play } from '../../rules/engine';
import { reverse, wholeOf } from '../../world';
import { command } from '../command';
import { editWay } from './world';

/** Goes by way of an edit, since a group may be on it. */
function replaceWay(play: Play, { id, fromId, toId: _toId, own, ...changes }: Way): void {
  const way = mustFind(play.campaign.world.ways, id, 'way');
  if (fromId === way.toId) reverse(wholeOf(play.campaign), way);
  editWay(play, id, changes);
  way.own = own;
}

/** Nothing that was pinned to the old map, or seen of it, holds for another land. */
function leaveMap({ world, groups }: WholeCampaign): void {
  for (const place of world.places) place.onMap = null;
  for (const way of world.ways)
    if (way.isMeasured || way.bends.length > 0) Object.assign(way, { bends: [], isMeasured: false });
  for (const { known } of groups) known.hexes = {};
}

export const regionCommands = {
  /**
   * Takes in what a pack or an import brings. A place or way replaces any of the same id, but a way keeps its two places.
   * A map takes the place of the world's, and is of another land unless it `isSameLand`.
   */
  addRegion: command(
    { ...regionSchema.shape, isSameLand: z.boolean().optional() },
    ({ map }) => (map ? 'Bring in a map' : 'Add places and ways'),
    (play, { places, ways, map, isSameLand }) => {
      const { campaign } = play;
      const { world } = campaign;
      if (map && world.map && !isSameLand) leaveMap(wholeOf(campaign));
      if (map) world.map = map;
      const oldWays = peek(world.ways);
      putAll(world.places, places);
      const placeIds = new Set(peek(world.places).map(({ id }) => id));
      for (const way of ways) {
        fromLibrary(campaign, 'countries', way.countryId);
        if (way.fromId === way.toId || !placeIds.has(way.fromId) || !placeIds.has(way.toId))
          refuse(`${way.name} does not join two places.`);
        if (byId(oldWays, way.id)) replaceWay(play, way);
      }
      putAll(
        world.ways,
        ways.filter(({ id }) => !byId(oldWays, id)),
      );
    },
  ),
};
