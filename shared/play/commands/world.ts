import type { z } from 'zod';
import { mustFind, peek, refuse } from '../../core';
import { type Campaign, figuresSchema, id, placeSchema, type Way, waySchema } from '../../model';
import { everyGroup, fromLibrary, type Play } from '../../rules/engine';
import { ownFigures, withFigures } from '../../rules/travel';
import { formatDistance, positionOf, startOfLeg, STEPS_PER_MILE, stepsOf } from '../../world';
import { command } from '../command';
import { reportRouteChange } from './route';

const wayChanges = waySchema
  .omit({ id: true, fromId: true, toId: true, own: true })
  .extend(figuresSchema.shape)
  .partial();
export type WayChanges = z.infer<typeof wayChanges>;

/** Keeps a group that is on the way in step with a change to it. */
function beforeWayChanges(campaign: Campaign, way: Way, changes: WayChanges): void {
  const { journey, rules } = campaign;
  const start = startOfLeg(journey);
  const isAhead = journey.ahead[0]?.wayId === way.id;
  if (!isAhead && !('wayId' in start && start.wayId === way.id)) return;
  const along = Math.max(
    journey.progress,
    'steps' in start ? start.steps : 0,
    'steps' in start ? (positionOf(campaign) as typeof start).steps : 0,
  );
  if (changes.miles !== undefined && stepsOf({ miles: changes.miles }) <= along)
    refuse(`The party is already ${formatDistance(along / STEPS_PER_MILE, rules.units)} along ${way.name}.`);
  if (changes.transport === null && journey.going === 'aboard') journey.going = 'ownWay';
  // Transport offered in mid-leg is boarded, and paid for, when the group next moves.
  else if (changes.transport && !way.transport && journey.going === 'ownWay') journey.going = 'waiting';
}

export function editWay(play: Play, wayId: string, changes: WayChanges): void {
  const { campaign } = play;
  const way = mustFind(campaign.world.ways, wayId, 'way');
  for (const each of everyGroup(play)) beforeWayChanges(each.campaign, way, changes);
  Object.assign(way, waySchema.partial().strip().parse(changes));
  const country = peek(fromLibrary(campaign, 'countries', way.countryId));
  way.own = ownFigures(
    country,
    withFigures(peek(campaign.library), country, { ...country, ...way.own }, changes),
  );
  reportRouteChange(play);
}

export const worldCommands = {
  editPlace: command(
    { id, changes: placeSchema.omit({ id: true }).partial() },
    ({ id, changes }, { world }) =>
      `${'notes' in changes ? 'Write a note on' : 'Edit'} ${mustFind(world.places, id, 'place').name}`,
    (play, { id, changes }) => {
      Object.assign(mustFind(play.campaign.world.places, id, 'place'), changes);
      reportRouteChange(play);
    },
  ),

  /** A figure that equals its country's follows the country from then on. */
  editWay: command(
    { id, changes: wayChanges },
    ({ id }, { world }) => `Edit ${mustFind(world.ways, id, 'way').name}`,
    (play, { id, changes }) => editWay(play, id, changes),
  ),
};
