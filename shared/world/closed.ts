import { byId } from '../core';
import type { Campaign } from '../model';
import { startOfLeg } from './position';

/** A way is closed at its ends, so a group that is on it already may go on to either. */
export function isClosedTo(
  { world, journey }: Pick<Campaign, 'world' | 'journey'>,
  wayId: string | null,
): boolean {
  if (!byId(world.ways, wayId)?.closed) return false;
  const start = startOfLeg(journey);
  const isUnderWay = journey.progress > 0 || journey.going !== 'waiting';
  return (isUnderWay ? journey.ahead[0]?.wayId : 'wayId' in start && start.wayId) !== wayId;
}
