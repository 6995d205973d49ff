import { byId, mustFind, plain, refuse } from '../../core';
import { id, stretchSchema } from '../../model';
import { newId, type Play } from '../../rules/engine';
import { blankJourney, dropRoute, fixedLegs, turnBack } from '../../rules/travel';
import { blankPlace, blankWay, milesTravelled, startOfLeg, stretchAlong } from '../../world';
import { accountOf } from '../account';
import { command } from '../command';

export function reportRouteChange(play: Play): void {
  // Planning is not worth a line; a change on the way is.
  if (milesTravelled(play.campaign) > 0) play.journal?.add('planEdit', { of: 'route' });
}

export const routeCommands = {
  /** Adds a new place to the route's end, by a new way through the last leg's country. */
  addLeg: command({ id }, 'Add a leg', (play, { id }) => {
    const { world, journey, library } = play.campaign;
    const last = journey.ahead.at(-1) ?? journey.behind.at(-1) ?? journey.origin;
    const start = startOfLeg(journey);
    const fromId =
      journey.ahead.at(-1)?.toId ?? ('placeId' in start ? start.placeId : refuse('Name this place first.'));
    const country =
      byId(library.countries, byId(world.ways, last.wayId)?.countryId ?? 'open') ?? library.countries[0];
    const number = world.ways.length + 1;
    const to = blankPlace(newId(play), `Stop ${number}`);
    const way = blankWay({
      id: newId(play),
      name: `Leg ${number}`,
      fromId,
      toId: to.id,
      miles: 50,
      countryId: country?.id ?? refuse('Add a country first.'),
    });
    world.places.push(to);
    world.ways.push(way);
    journey.ahead.push(stretchAlong(id, way.id, to.id));
    reportRouteChange(play);
  }),

  /** Ends the route before this leg. Its way and its place stay in the world. */
  removeLeg: command(
    { legId: id },
    ({ legId }, { legs }) => `Remove ${mustFind(legs, legId, 'leg').name}`,
    (play, { legId }) => {
      const { journey, legs } = play.campaign;
      const index = legs.findIndex(({ id }) => id === legId);
      if (index < fixedLegs(journey))
        refuse(`The party has already set out on ${legs[index]?.name}, so it stays where it is.`);
      journey.ahead.splice(index - journey.behind.length);
      reportRouteChange(play);
    },
  ),

  /** This trip's plans for the place at the end of a leg. */
  planStop: command(
    { legId: id, changes: stretchSchema.pick({ nights: true, rationsToBuy: true }).partial() },
    ({ legId }, { legs }) => `Plan the stop at ${mustFind(legs, legId, 'leg').to.name}`,
    (play, { legId, changes }) => {
      Object.assign(mustFind(play.campaign.journey.ahead, legId, 'leg'), changes);
      reportRouteChange(play);
    },
  ),

  turnBack: command({}, 'Turn back', turnBack),

  /** Clears the route and its trail. The new journey starts wherever the group is. */
  startJourney: command({}, 'Start the next journey', ({ campaign, journal }) => {
    const account = accountOf(campaign);
    dropRoute(campaign);
    const { number, origin, behind } = plain(campaign.journey);
    campaign.journey = blankJourney(number + 1, campaign.clock, { ...(behind.at(-1) ?? origin), miles: 0 });
    campaign.passage = null;
    journal?.add('newJourney', { place: campaign.origin.to.name, account });
  }),
};
