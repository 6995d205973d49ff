import { byId, peek } from '../../core';
import type { Campaign } from '../../model';

/** When a reminder next opens a way. Infinity if none does. */
export function reopensAt({ reminders }: Campaign, wayId: string | null): number {
  const opening = peek(reminders).find(({ effects }) =>
    effects?.some((effect) => effect.kind === 'openWay' && effect.wayId === wayId),
  );
  return opening?.at ?? Infinity;
}

/** Whether a way of the route is closed, or a reminder will close one. */
export function mayFindWayClosed({ reminders, journey, world }: Campaign): boolean {
  const closing = new Set<string | null>();
  for (const { effects = [] } of reminders)
    for (const effect of effects) if (effect.kind === 'closeWay') closing.add(effect.wayId);
  return journey.ahead.some(({ wayId }) => closing.has(wayId) || byId(world.ways, wayId)?.closed);
}
