import { byId, mustFind, peek, plain, refuse, toHundredths } from '../../core';
import {
  type Campaign,
  holderOf,
  milesSchema,
  type Place,
  type Point,
  type Position,
  type Stretch,
  type Way,
  type World,
  worldReferencesIn,
  worldSchema,
} from '../../model';
import {
  blankPlace,
  currentLeg,
  groundOf,
  positionOf,
  startOfLeg,
  STEPS_PER_MILE,
  stepsAlong,
  stepsOf,
  stretchAlong,
  transportAboard,
} from '../../world';
import { everyGroup, newId, type Play } from '../engine';
import { markTrail } from '../party';
import { setKnown } from '../places';
import { leaveLeg } from '../travel';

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

/** The part of the way that ends at one of its old ends. */
function partTo({ way, farId }: Cut, placeId: string): string {
  return placeId === way.toId ? farId : way.id;
}

/** Rewrites a group's journey, so that it stands where it stood and is going where it was going. */
function followCut(play: Play, cut: Cut): void {
  const { way, steps, place } = cut;
  const { campaign } = play;
  const { journey } = campaign;
  const { ahead, progress, going } = plain(journey);
  const leg = ahead[0]?.wayId === way.id ? currentLeg(campaign) : undefined;
  const direction = leg?.to.id === way.toId ? 1 : -1;
  const stepsToPlace = leg ? (steps - stepsAlong(way, startOfLeg(journey))) * direction : 0;
  const isAboard = transportAboard(campaign) !== null;
  journey.ahead = ahead.flatMap((stretch, index): Stretch[] => {
    if (stretch.wayId !== way.id) return [stretch];
    const rest = {
      ...stretch,
      wayId: partTo(cut, stretch.toId),
      ...(index === 0 && isAboard && { isPaid: true }),
    };
    if (index === 0 && stepsToPlace <= 0) return [rest];
    const first = {
      ...rest,
      ...stretchAlong(newId(play), rest.wayId === way.id ? cut.farId : way.id, place.id),
    };
    return [first, rest];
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
    else past.wayId = end.wayId;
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

/** Makes a place of the point of a way at which the group stands. The two parts share any fare by length. */
export function placeHere(play: Play, name: string, changes: Partial<Place> = {}): Place {
  const { campaign } = play;
  const { world } = campaign;
  const here = positionOf(campaign);
  if ('placeId' in here)
    refuse(`${campaign.groupName} is at ${byId(world.places, here.placeId)?.name} already.`);
  const way = plain(mustFind(world.ways, here.wayId, 'way'));
  const [near, far] = [here.steps / STEPS_PER_MILE, (stepsOf(way) - here.steps) / STEPS_PER_MILE];
  if (!milesSchema.safeParse(Math.min(near, far)).success)
    refuse(`${byId(world.places, near < far ? way.fromId : way.toId)?.name} is only a few paces away.`);
  const share = near / way.miles;
  const spot = { water: !groundOf(campaign).dry, onDiagram: pointAlong(campaign, way, share) };
  const place = blankPlace(newId(play), name, { ...spot, ...changes });
  const cut = { way, steps: here.steps, place, farId: newId(play) };
  const fare = way.transport?.fare ?? 0;
  const nearFare = Math.min(fare, toHundredths(fare * share));
  const charging = (fare: number): Way['transport'] => way.transport && { ...way.transport, fare };

  moveContents(world, cut);
  for (const each of everyGroup(play)) followCut(each, cut);
  world.places.push(place);
  Object.assign(mustFind(world.ways, way.id, 'way'), {
    toId: place.id,
    miles: near,
    transport: charging(nearFare),
  });
  world.ways.push({
    ...way,
    id: cut.farId,
    fromId: place.id,
    miles: far,
    transport: charging(toHundredths(fare - nearFare)),
  });
  setKnown(play.campaign, 'places', place.id);
  for (const id of [way.id, cut.farId]) setKnown(play.campaign, 'ways', id);
  markTrail(play, 'place', name);
  return place;
}
