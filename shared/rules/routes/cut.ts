import { byId, mustFind, peek, plain, refuse, toHundredths } from '../../core';
import {
  type Campaign,
  campaignSchema,
  holderOf,
  milesSchema,
  type Place,
  type Point,
  type Position,
  repoint,
  type Stretch,
  type Way,
  type WayHop,
  type World,
  worldReferencesIn,
  worldSchema,
} from '../../model';
import {
  blankPlace,
  currentLeg,
  endOfHop,
  groundOf,
  lineOfWay,
  nameOfPosition,
  partOfLine,
  pointOf,
  positionOf,
  startOfHop,
  startOfLeg,
  STEPS_PER_MILE,
  stepsAlong,
  stepsOf,
  stretchOf,
  transportAboard,
} from '../../world';
import { everyGroup, newId, type Play } from '../engine';
import { markTrail } from '../party';
import { setKnown } from '../places';
import { leaveLeg } from '../travel';
import { findRouteAnew } from './joining';

/** A way, as it was, and the place that now divides it. The part before the place keeps the way's id. */
interface Cut {
  way: Way;
  steps: number;
  place: Place;
  farId: string;
}

function afterCut({ way, steps, place, farId }: Cut, position: Position): Position {
  if (!('steps' in position) || position.wayId !== way.id || position.steps < steps) return position;
  return position.steps === steps ? { placeId: place.id } : { wayId: farId, steps: position.steps - steps };
}

/** What becomes of a stretch along the way that starts at `from`: it keeps to one part, or crosses from one to the other. */
function partsOf(play: Play, cut: Cut, from: Position, stretch: Stretch & WayHop): Stretch[] {
  const { way, steps, place, farId } = cut;
  const { end: _end, ...plans } = stretch;
  const direction = stretch.toId === way.toId ? 1 : -1;
  const [before, after] = direction > 0 ? [way.id, farId] : [farId, way.id];
  const end = afterCut(cut, endOfHop(stretch));
  const ending = 'steps' in end && { end };
  const toPlace = { wayId: before, toId: place.id };
  if ((stepsAlong(way, endOfHop(stretch)) - steps) * direction <= 0)
    return [{ ...plans, ...toPlace, ...ending }];
  const rest = { ...plans, wayId: after, ...ending };
  if ((steps - stepsAlong(way, from)) * direction <= 0) return [rest];
  const { isWaypoint: _isWaypoint, ...passage } = plans;
  return [{ ...passage, ...stretchOf(newId(play), toPlace) }, rest];
}

/** Rewrites a group's journey, so that it stands where it stood and is going where it was going. */
function followCut(play: Play, cut: Cut): void {
  const { way, steps, place } = cut;
  const { campaign } = play;
  const { journey } = campaign;
  const { ahead, progress, going } = plain(journey);
  const [start, [underWay]] = [plain(startOfLeg(journey)), ahead];
  const leg = underWay?.wayId === way.id ? currentLeg(campaign) : undefined;
  const direction = (underWay as WayHop | undefined)?.toId === way.toId ? 1 : -1;
  const stepsToPlace = leg ? (steps - stepsAlong(way, start)) * direction : 0;
  const isAboard = transportAboard(campaign) !== null;
  journey.ahead = ahead.flatMap((stretch, index): Stretch[] => {
    if (stretch.wayId === null) return [{ ...stretch, end: afterCut(cut, stretch.end) }];
    if (stretch.wayId !== way.id) return [stretch];
    const paid = index === 0 && isAboard && { isPaid: true };
    return partsOf(play, cut, startOfHop(start, ahead, index), { ...stretch, ...paid });
  });
  const [first] = journey.ahead;
  if (leg && first && stepsToPlace > 0 && progress >= stepsToPlace) {
    const ending = { miles: stepsToPlace / STEPS_PER_MILE, end: { placeId: place.id }, endName: place.name };
    leaveLeg(campaign, { ...leg, id: first.id, wayId: first.wayId }, ending);
    journey.progress = progress - stepsToPlace;
    if (journey.progress > 0) journey.going = going;
  }
  for (const past of [journey.origin, ...journey.behind]) {
    const end = afterCut(cut, past.end);
    if (end === past.end) continue;
    past.end = end;
    if ('placeId' in end) past.endName = place.name;
    else if ('wayId' in end && past.wayId !== null) past.wayId = end.wayId;
  }
}

/** Moves whatever lies on the way, such as a trap. */
function moveContents(world: World, cut: Cut): void {
  const isCut = (list: string, id: string): boolean => list === 'ways' && id === cut.way.id;
  for (const { path } of worldReferencesIn(worldSchema, peek(world), isCut)) {
    if (path.at(-1) !== 'wayId') continue;
    const [holder, key] = [holderOf(world, { path: path.slice(0, -1) }), path.at(-2) ?? ''];
    holder[key] = afterCut(cut, holder[key] as Position);
  }
}

/** On the diagram it keeps to the middle of the way, since it would hide a place that it was drawn close to. */
function pointAlong({ world }: Campaign, way: Way, trueShare: number): Point | null {
  const share = (1 + trueShare) / 3;
  const [from, to] = [way.fromId, way.toId].map((id) => byId(world.places, id)?.onDiagram);
  return from && to ? { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share } : null;
}

/** A plot closes and opens only this part of the way from now on. */
function moveEffects(campaign: Campaign, wayId: string, partId: string): void {
  const isCut = (list: string, id: string): boolean => list === 'ways' && id === wayId;
  for (const use of worldReferencesIn(campaignSchema.shape.reminders, peek(campaign.reminders), isCut))
    repoint(campaign.reminders, use, partId);
}

/** The two parts share any fare by length. If the way is closed, that is only the part behind the group, which may go on. */
function cutWay(play: Play, here: Extract<Position, { steps: number }>, place: Place): void {
  const { campaign } = play;
  const { world } = campaign;
  const { closed, ...way } = plain(mustFind(world.ways, here.wayId, 'way'));
  const [near, far] = [here.steps / STEPS_PER_MILE, (stepsOf(way) - here.steps) / STEPS_PER_MILE];
  if (!milesSchema.safeParse(Math.min(near, far)).success)
    refuse(`${byId(world.places, near < far ? way.fromId : way.toId)?.name} is only a few paces away.`);
  const share = near / way.miles;
  place.onDiagram = pointAlong(campaign, way, share);
  const [map, line] = [peek(world.map), lineOfWay(peek(world.places), way)];
  const bends = (from: number, to: number): Point[] =>
    map && line ? partOfLine(map, line, from, to).slice(1, -1) : [];
  const cut = { way, steps: here.steps, place, farId: newId(play) };
  const fare = way.transport?.fare ?? 0;
  const nearFare = Math.min(fare, toHundredths(fare * share));
  const charging = (fare: number): Way['transport'] => way.transport && { ...way.transport, fare };

  const [next] = campaign.journey.ahead;
  const behindId = next?.wayId === way.id && next.toId === way.fromId ? cut.farId : way.id;

  moveEffects(campaign, way.id, behindId);
  moveContents(world, cut);
  for (const each of everyGroup(play)) followCut(each, cut);
  world.places.push(place);
  Object.assign(mustFind(world.ways, way.id, 'way'), {
    toId: place.id,
    miles: near,
    bends: bends(0, share),
    transport: charging(nearFare),
  });
  world.ways.push({
    ...way,
    id: cut.farId,
    fromId: place.id,
    miles: far,
    bends: bends(share, 1),
    transport: charging(toHundredths(fare - nearFare)),
  });
  if (closed && behindId === cut.farId) {
    delete mustFind(world.ways, way.id, 'way').closed;
    mustFind(world.ways, cut.farId, 'way').closed = true;
  }
  for (const id of [way.id, cut.farId]) setKnown(play.campaign, 'ways', id);
}

/** Makes a place of the spot at which the group stands. */
export function placeHere(play: Play, name: string, changes: Partial<Place> = {}): Place {
  const { campaign } = play;
  const { world, journey } = campaign;
  if (campaign.lost) refuse(`${campaign.groupName} is lost. Set them right before you name the spot.`);
  const here = positionOf(campaign);
  if ('placeId' in here) refuse(`${campaign.groupName} is at ${nameOfPosition(world, here)} already.`);
  const onMap = pointOf(world, here);
  const spot = { water: !groundOf(campaign).dry, onMap: onMap ? { ...onMap } : null };
  const place = blankPlace(newId(play), name, { ...spot, ...changes });
  if ('wayId' in here) cutWay(play, here, place);
  else
    findRouteAnew(play, () => {
      world.places.push(place);
      Object.assign(journey.behind.at(-1) ?? journey.origin, { end: { placeId: place.id }, endName: name });
    });
  setKnown(campaign, 'places', place.id);
  markTrail(play, 'place', name);
  return place;
}
