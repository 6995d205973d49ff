import { z } from 'zod';
import { mustFind, peek, plain, refuse } from '../../core';
import {
  type Campaign,
  count,
  hopSchema,
  id,
  listOf,
  LONGEST_LIST,
  milesSchema,
  name,
  reference,
  stretchSchema,
} from '../../model';
import { everyGroup, type Play } from '../../rules/engine';
import {
  detour,
  dropRoute,
  fixedLegs,
  insertLeg,
  placeHere,
  quickestHops,
  rearrangeLegs,
  setCourse,
  stayNights,
  takeWay,
  turnBack,
} from '../../rules/routes';
import {
  canFollow,
  currentPlace,
  hasArrived,
  legBefore,
  milesTravelled,
  originAt,
  positionOf,
} from '../../world';
import { accountOf } from '../account';
import { command } from '../command';

export function reportRouteChange(play: Play): void {
  // Planning is not worth a line; a change on the way is.
  if (milesTravelled(play.campaign) > 0) play.journal?.add('planEdit', { of: 'route' });
}

/** Clears the trail behind the group. Its route, and any stay or lost hours, go on. */
function beginJourney({ campaign, journal }: Play): void {
  const account = accountOf(campaign);
  const { number, origin, behind, marks } = plain(campaign.journey);
  // The visit under way is still counted from the arrival.
  const arrival = currentPlace(campaign) && marks.findLast(({ kind }) => kind === 'place');
  Object.assign(campaign.journey, {
    number: number + 1,
    startedAt: campaign.clock,
    origin: { ...(behind.at(-1) ?? origin), miles: 0 },
    behind: [],
    turnedAtLeg: 0,
    camps: [],
    marks: arrival ? [{ ...arrival, miles: 0 }] : [],
  });
  journal?.add('newJourney', { place: account.place, account });
}

/** A command that may add legs. A journey that they would make too long to keep gives way to a new one. */
const routeCommand: typeof command = (shape, label, run) =>
  command(shape, label, (play, input) => {
    run(play, input);
    for (const each of everyGroup(play)) {
      const { behind, ahead } = each.campaign.journey;
      if (behind.length + ahead.length > LONGEST_LIST) beginJourney(each);
    }
  });

/** A leg's index among those ahead. */
function indexAhead({ journey }: Campaign, legId: string): number {
  const at = journey.ahead.findIndex((stretch) => stretch.id === legId);
  return at < 0 ? refuse('That leg is no longer ahead.', 'missing') : at;
}

const placeName = ({ world }: Campaign, placeId: string): string =>
  mustFind(world.places, placeId, 'place').name;
const legName = ({ legs }: Campaign, legId: string): string => mustFind(legs, legId, 'leg').name;
const NO_SUCH_WAY = 'That way does not lead from here.';

const newLeg = z
  .object({ placeId: id, name, wayName: name, miles: milesSchema, countryId: reference('countries') })
  .partial().shape;

export const routeCommands = {
  /** By the quickest known ways, unless it is `by` others. From the end of a route, it begins the next journey. */
  goTo: routeCommand(
    { placeId: id, by: listOf(hopSchema, LONGEST_LIST).optional() },
    ({ placeId }, campaign) => `Go to ${placeName(campaign, placeId)}`,
    (play, { placeId, by }) => {
      const { campaign } = play;
      const [here, goal] = [positionOf(campaign), placeName(campaign, placeId)];
      if (by && (by.at(-1)?.toId !== placeId || !canFollow(peek(campaign.world.ways), here, by)))
        refuse(NO_SUCH_WAY);
      const hops =
        by ?? quickestHops(campaign, here, [placeId]) ?? refuse(`No known way leads to ${goal} from here.`);
      if (hops.length === 0 && campaign.journey.ahead.length === 0)
        refuse(`${campaign.groupName} is at ${goal} already.`);
      if (hasArrived(campaign)) beginJourney(play);
      if (hops.length === 0) dropRoute(campaign);
      else setCourse(play, hops);
    },
  ),

  /** One of the ways out. The journey goes on. */
  takeWay: routeCommand(
    hopSchema.shape,
    ({ wayId }, { world }) => `Take ${mustFind(world.ways, wayId, 'way').name}`,
    (play, hop) => {
      if (!canFollow(peek(play.campaign.world.ways), positionOf(play.campaign), [hop])) refuse(NO_SUCH_WAY);
      takeWay(play, hop);
    },
  ),

  turnBack: routeCommand({}, 'Turn back', turnBack),

  stopHere: routeCommand(
    { name },
    ({ name }) => `Stop at ${name}`,
    (play, { name }) => {
      placeHere(play, name, { kind: 'camp' });
      play.journal?.add('arrival', { place: name, isEnd: false });
    },
  ),

  detour: routeCommand(newLeg, 'Make a detour', detour),

  /** At the route's end, unless it is `at` an index among all the journey's legs. */
  addLeg: routeCommand({ id, at: count.optional(), ...newLeg }, 'Add a leg', (play, { id, at, ...leg }) => {
    const { journey, legs } = play.campaign;
    const index = Math.min(at ?? Infinity, legs.length);
    if (index < fixedLegs(journey))
      refuse(`${play.campaign.groupName} has already set out on ${legs[index]?.name}.`);
    if (legs.some((other) => other.id === id)) refuse('That leg has been added already.');
    insertLeg(play, id, index - journey.behind.length, leg);
    reportRouteChange(play);
  }),

  /** Its way and its place stay in the world. */
  removeLeg: routeCommand(
    { legId: id },
    ({ legId }, campaign) => `Remove ${legName(campaign, legId)}`,
    (play, { legId }) => {
      const at = indexAhead(play.campaign, legId);
      rearrangeLegs(play, (ahead) => ahead.splice(at, 1));
      reportRouteChange(play);
    },
  ),

  /** `by` is how many places later it is to come. */
  moveLeg: routeCommand(
    { legId: id, by: z.int() },
    ({ legId }, campaign) => `Move ${legName(campaign, legId)}`,
    (play, { legId, by }) => {
      const at = indexAhead(play.campaign, legId);
      rearrangeLegs(play, (ahead) => ahead.splice(Math.max(0, at + by), 0, ...ahead.splice(at, 1)));
      reportRouteChange(play);
    },
  ),

  /** Puts a known place in the stead of the one at the end of a leg. */
  leadLegTo: routeCommand(
    { legId: id, placeId: id },
    ({ legId, placeId }, campaign) => `Lead ${legName(campaign, legId)} to ${placeName(campaign, placeId)}`,
    (play, { legId, placeId }) => {
      const stretch = plain(mustFind(play.campaign.journey.ahead, legId, 'leg'));
      const at = indexAhead(play.campaign, legId);
      rearrangeLegs(play, (ahead) => ahead.splice(at, 1, { ...stretch, toId: placeId }));
      reportRouteChange(play);
    },
  ),

  /** Puts a group that has not set out at another place. A route that it has then starts from there. */
  startAt: routeCommand(
    { placeId: id },
    ({ placeId }, campaign) => `Start at ${placeName(campaign, placeId)}`,
    (play, { placeId }) => {
      const { journey, world } = play.campaign;
      if (fixedLegs(journey) > 0) refuse(`${play.campaign.groupName} has already set out.`);
      journey.origin = originAt(mustFind(world.places, placeId, 'place'));
      journey.marks = [];
      rearrangeLegs(play, () => undefined);
    },
  ),

  /** This trip's plans for the place at the end of a leg. The nights can still be changed while the group is there. */
  planStop: command(
    { legId: id, changes: stretchSchema.pick({ nights: true, rationsToBuy: true }).partial() },
    'Plan a stop',
    (play, { legId, changes }) => {
      const { campaign } = play;
      const { behind, ahead } = campaign.journey;
      const isHere = currentPlace(campaign) && legBefore(campaign, behind.length).id === legId;
      if (isHere && changes.nights !== undefined) stayNights(campaign, changes.nights);
      else Object.assign(ahead[indexAhead(campaign, legId)] ?? {}, changes);
      reportRouteChange(play);
    },
  ),

  /** Clears the route and its trail. The new journey starts wherever the group is. */
  startJourney: command({}, 'Start the next journey', (play) => {
    dropRoute(play.campaign);
    beginJourney(play);
    play.campaign.passage = null;
  }),
};
