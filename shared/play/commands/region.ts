import { byId, mustFind, peek, putAll, refuse } from '../../core';
import { regionSchema, type Way } from '../../model';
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

export const regionCommands = {
  /** Takes in what a pack or a list brings. A place or way replaces any of the same id, but a way keeps its two places. */
  addRegion: command(regionSchema.shape, 'Add places and ways', (play, { places, ways }) => {
    const { campaign } = play;
    const { world } = campaign;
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
  }),
};
