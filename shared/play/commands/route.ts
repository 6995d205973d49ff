import { z } from 'zod';
import { mustFind, plain, refuse } from '../../core';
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
  type Stretch,
  plansSchema,
  type Point,
  pointSchema,
  type Position,
  positionSchema,
  wayHopSchema,
  whole,
} from '../../model';
import { everyGroup, type Play } from '../../rules/engine';
import { comeOut } from '../../rules/inside';
import { findBearings } from '../../rules/navigation';
import { noteLeaving } from '../../rules/places';
import {
  detour,
  dropRoute,
  fixedLegs,
  insertLeg,
  placeHere,
  quickestHops,
  rearrangeLegs,
  setCourse,
  setRoute,
  whyNoRoute,
  stayNights,
  takeWay,
  turnBack,
} from '../../rules/routes';
import { midSentence } from '../../wording';
import {
  atlasOf,
  canFollow,
  centreOf,
  countryAt,
  currentPlace,
  endOfHop,
  hasArrived,
  hexOf,
  legBefore,
  milesTravelled,
  nameOfPosition,
  neighbourOf,
  originAt,
  placeAt,
  placeIdOf,
  positionOf,
  STEPS_PER_MILE,
} from '../../world';
import { accountOf } from '../account';
import { command } from '../command';

export function reportRouteChange(play: Play): void {
  // Planning is not worth a line; a change on the way is.
  if (milesTravelled(play.campaign) > 0) play.journal?.add('planEdit', { of: 'route' });
}

/** Clears the trail behind the group. Its route, and any stay or lost hours, go on. */
function beginJourney({ campaign, journal }: Play, at?: string): void {
  const account = accountOf(campaign);
  const { number, origin, behind, marks } = plain(campaign.journey);
  // The visit under way is still counted from the arrival.
  const arrival = currentPlace(campaign) && marks.findLast(({ kind }) => kind === 'place');
  const miles = milesTravelled(campaign) - campaign.journey.progress / STEPS_PER_MILE;
  for (const turn of campaign.lost?.turns ?? []) turn.miles -= miles;
  Object.assign(campaign.journey, {
    number: number + 1,
    startedAt: campaign.clock,
    origin: { ...(behind.at(-1) ?? origin), miles: 0 },
    behind: [],
    turnedAtLeg: 0,
    camps: [],
    marks: arrival ? [{ ...arrival, miles: 0 }] : [],
  });
  journal?.add('newJourney', { place: at ?? account.place, account });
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

/** A place, or a point of the map. */
export const target = { placeId: id.optional(), point: pointSchema.optional() };

function positionIn(campaign: Campaign, { placeId, point }: { placeId?: string; point?: Point }): Position {
  if (placeId !== undefined) return { placeId: mustFind(campaign.world.places, placeId, 'place').id };
  if (!point) refuse('Choose a place or a hex.', 'invalid');
  return countryAt(atlasOf(campaign), point) ? point : refuse('That is not on the map’s hexes.');
}

const targetName = (campaign: Campaign, to: Parameters<typeof positionIn>[1]): string =>
  nameOfPosition(campaign.world, positionIn(campaign, to));

export function putGroup(play: Play, to: Parameters<typeof positionIn>[1]): void {
  const { campaign } = play;
  const { journey } = campaign;
  const at = positionIn(campaign, to);
  const spot = originAt(placeAt(atlasOf(campaign), at, 'origin', false), at);
  comeOut(play);
  if (campaign.clock > journey.startedAt) noteLeaving(play);
  findBearings(play, 'told');
  campaign.searchEndsAt = null;
  dropRoute(campaign);
  if (journey.behind.length > 0) beginJourney(play, spot.name);
  Object.assign(journey, { origin: spot, marks: [], leavesOn: 0, outside: [], stuck: null });
  campaign.passage = null;
}

const newLeg = z
  .object({ placeId: id, name, wayName: name, miles: milesSchema, countryId: reference('countries') })
  .partial().shape;

export const routeCommands = {
  /** By the quickest route `through` any waypoints, unless it is `by` another. From a journey's end, it begins the next. */
  goTo: routeCommand(
    {
      ...target,
      through: listOf(positionSchema, 100).optional(),
      by: listOf(hopSchema, LONGEST_LIST).optional(),
    },
    (to, campaign) => `Go to ${targetName(campaign, to)}`,
    (play, { by, through = [], ...to }) => {
      const { campaign } = play;
      const [here, goal] = [positionOf(campaign), positionIn(campaign, to)];
      const [end] = by?.slice(-1).map(endOfHop) ?? [];
      const endsThere = end && ('x' in goal || placeIdOf(end) === placeIdOf(goal));
      if (by && !(endsThere && canFollow(atlasOf(campaign), here, by))) refuse(NO_SUCH_WAY);
      const hops =
        by ?? quickestHops(campaign, here, [...through, goal]) ?? refuse(whyNoRoute(campaign, goal));
      if (hops.length === 0 && campaign.journey.ahead.length === 0)
        refuse(`${campaign.groupName} is at ${targetName(campaign, to)} already.`);
      if (hasArrived(campaign) && currentPlace(campaign)) beginJourney(play);
      if (hops.length === 0) dropRoute(campaign);
      else setCourse(play, hops);
    },
  ),

  /** Makes for the next hex. The journey goes on, and so short a course is worth no line in the journal. */
  stepTo: routeCommand({ side: whole(0, 5) }, 'Step to the next hex', (play, { side }) => {
    const { campaign } = play;
    const [{ map }, here] = [campaign.world, hexOf(campaign)];
    if (!map || !here) refuse(`${campaign.groupName} is not on the map.`);
    const goal = positionIn(campaign, { point: centreOf(map.grid, neighbourOf(map.grid, here, side)) });
    setRoute(
      play,
      quickestHops(campaign, positionOf(campaign), [goal]) ?? refuse(whyNoRoute(campaign, goal)),
    );
  }),

  /** Puts the group somewhere in no time. Its journey starts afresh from there. */
  moveTo: command(
    target,
    (to, campaign) => `Put ${midSentence(campaign.groupName)} at ${targetName(campaign, to)}`,
    putGroup,
  ),

  /** One of the ways out. The journey goes on. */
  takeWay: routeCommand(
    wayHopSchema.pick({ wayId: true, toId: true }).shape,
    ({ wayId }, { world }) => `Take ${mustFind(world.ways, wayId, 'way').name}`,
    (play, hop) => {
      if (!canFollow(atlasOf(play.campaign), positionOf(play.campaign), [hop])) refuse(NO_SUCH_WAY);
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
      const { end: _end, ...plans } = stretch;
      const led = stretch.wayId === null ? { ...stretch, end: { placeId } } : { ...plans, toId: placeId };
      rearrangeLegs(play, (ahead) => ahead.splice(at, 1, led as Stretch));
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
    { legId: id, changes: plansSchema.pick({ nights: true, rationsToBuy: true }).partial() },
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
