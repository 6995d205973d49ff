import { z } from 'zod';
import { byId, mustFind, namer, peek, refuse } from '../../core';
import { type Country, figuresSchema, type Hop, id, placeSchema, pointSchema, waySchema } from '../../model';
import { everyGroup, fromLibrary, type Play } from '../../rules/engine';
import { closeWay, ownAfter, quietShareFor, tellOfClosure } from '../../rules/places';
import {
  blankPlace,
  blankWay,
  countryIdOf,
  endOfHop,
  followLines,
  followPin,
  measuredMiles,
  milesTravelled,
  placeIdOf,
  remeasure,
  reverse,
  wholeOf,
} from '../../world';
import { command } from '../command';

const wayChanges = waySchema
  .omit({ id: true, fromId: true, toId: true, own: true, closed: true })
  .extend(figuresSchema.shape)
  .partial();
export type WayChanges = z.infer<typeof wayChanges>;

/** Building the world is not worth a line in the journal. A change to what lies ahead of a group under way is. */
export function reportChangeAhead(play: Play, isAffected: (hop: Hop) => boolean): void {
  for (const { campaign, journal } of everyGroup(play))
    if (milesTravelled(campaign) > 0 && peek(campaign.journey.ahead).some(isAffected))
      journal?.add('planEdit', { of: 'route' });
}

function hasAny(changes: object, butFor: readonly string[]): boolean {
  return Object.keys(changes).some((key) => !butFor.includes(key));
}

export function editWay(play: Play, wayId: string, changes: WayChanges): void {
  const { campaign } = play;
  const way = mustFind(campaign.world.ways, wayId, 'way');
  if (changes.miles !== undefined) remeasure(wholeOf(campaign), way, changes.miles);
  for (const { journey } of wholeOf(campaign).groups) {
    if (journey.ahead[0]?.wayId !== wayId) continue;
    if (changes.transport === null && journey.going === 'aboard') journey.going = 'ownWay';
    // Transport offered in mid-leg is boarded, and paid for, when the group next moves.
    else if (changes.transport && !way.transport && journey.going === 'ownWay') journey.going = 'waiting';
  }
  const before = { ...peek(fromLibrary(campaign, 'countries', way.countryId)), ...way.own };
  const country = peek(fromLibrary(campaign, 'countries', changes.countryId ?? way.countryId));
  // A way that has not been given a name goes by that of its country.
  if (way.name === before.name) way.name = country.name;
  Object.assign(way, waySchema.partial().strip().parse(changes));
  // Miles that are typed overrule the map, until the GM asks for it to be measured again.
  if (changes.miles !== undefined) way.isMeasured = changes.isMeasured ?? false;
  else if (changes.isMeasured || changes.bends) followLines(wholeOf(campaign), ({ id }) => id === wayId);
  way.own = ownAfter(peek(campaign.library), { before, country, own: way.own }, changes);
  if (hasAny(changes, ['name', 'notes'])) reportChangeAhead(play, (stretch) => stretch.wayId === wayId);
}

export function editCountry(play: Play, countryId: string, changes: Partial<Country>): void {
  const { campaign } = play;
  const country = fromLibrary(campaign, 'countries', countryId);
  const before = { ...country };
  Object.assign(country, changes);
  country.quietShare = changes.quietShare ?? quietShareFor(peek(campaign.library), country, before);
  if (hasAny(changes, ['name']))
    reportChangeAhead(play, (hop) => countryIdOf(campaign.world, hop) === countryId);
}

function requireNew(records: readonly { id: string }[], id: string): void {
  if (byId(peek(records), id)) refuse('Two records have the same id.', 'invalid');
}

export const worldCommands = {
  addPlace: command(
    placeSchema.partial().required({ id: true }).shape,
    'Add a place',
    ({ campaign: { world } }, { id, name, ...rest }) => {
      requireNew(world.places, id);
      const unused = namer(peek(world.places).map((place) => place.name));
      world.places.push(blankPlace(id, name ?? unused('New place'), rest));
    },
  ),

  /** Until it is given a name, it has that of its country. Without miles, it is measured on the map. */
  addWay: command(
    {
      ...waySchema.pick({ id: true, fromId: true, toId: true, countryId: true }).shape,
      ...waySchema.pick({ name: true, miles: true, bends: true }).partial().shape,
    },
    'Add a way',
    ({ campaign }, { name, miles, bends = [], ...joins }) => {
      const { places, ways } = campaign.world;
      const country = fromLibrary(campaign, 'countries', joins.countryId);
      const way = blankWay({ ...joins, name: name ?? country.name, miles: 0, bends, isMeasured: !miles });
      requireNew(ways, way.id);
      if (mustFind(places, way.fromId, 'place').id === mustFind(places, way.toId, 'place').id)
        refuse('A way joins two different places.');
      way.miles = miles ?? measuredMiles(campaign.world, way) ?? refuse('Say how long it is.', 'invalid');
      ways.push(way);
    },
  ),

  editPlace: command(
    { id, changes: placeSchema.omit({ id: true }).partial() },
    ({ id, changes }, { world }) =>
      `${'notes' in changes ? 'Write a note on' : 'Edit'} ${mustFind(world.places, id, 'place').name}`,
    (play, { id, changes }) => {
      Object.assign(mustFind(play.campaign.world.places, id, 'place'), changes);
      if ('onMap' in changes) followPin(wholeOf(play.campaign), id);
      if (hasAny(changes, ['name', 'notes', 'kind', 'onDiagram', 'onMap', 'passThrough']))
        reportChangeAhead(play, (hop) => placeIdOf(endOfHop(hop)) === id);
    },
  ),

  /** A figure that equals its country's follows the country from then on. */
  editWay: command(
    { id, changes: wayChanges },
    ({ id }, { world }) => `Edit ${mustFind(world.ways, id, 'way').name}`,
    (play, { id, changes }) => editWay(play, id, changes),
  ),

  closeWay: command(
    { id, closed: z.boolean().default(true) },
    ({ id, closed }, { world }) => `${closed ? 'Close' : 'Open'} ${mustFind(world.ways, id, 'way').name}`,
    (play, { id, closed }) => closeWay(play, id, closed),
  ),

  tellOfClosure: command(
    { id },
    ({ id }, { world }) => `Tell of ${mustFind(world.ways, id, 'way').name}`,
    (play, { id }) => tellOfClosure(play, id),
  ),

  /** Swaps its ends, which turns a one-way way round. */
  reverseWay: command(
    { id },
    ({ id }, { world }) => `Turn ${mustFind(world.ways, id, 'way').name} round`,
    ({ campaign }, { id }) => reverse(wholeOf(campaign), mustFind(campaign.world.ways, id, 'way')),
  ),

  /** Puts places on the diagram. A null point leaves the diagram to find one. */
  arrangePlaces: command(
    { points: z.array(z.object({ id, point: pointSchema.nullable() })) },
    'Rearrange the diagram',
    ({ campaign: { world } }, { points }) => {
      for (const { id, point } of points) mustFind(world.places, id, 'place').onDiagram = point;
    },
  ),
};
