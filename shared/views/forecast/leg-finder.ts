import type { Campaign, Leg } from '../../model';

/** Of the legs between the same two stops as the one at `near`, the longest through a country. Or else that one. */
function likeLeg({ legs, journey }: Campaign, near: number, name: string): number {
  let [at, best] = [near, -1];
  while (at > journey.behind.length && legs[at - 1]?.isCutShort) at--;
  for (let leg; (leg = legs[at]); at++) {
    if (leg.name === name && leg.miles > (legs[best]?.miles ?? 0)) best = at;
    if (!leg.isCutShort) break;
  }
  return best < 0 ? near : best;
}

/**
 * Gives the leg of the `route` that a run was on at a time. A leg's last second is its own. A group that got lost, or went
 * round a closed way, has legs of its own. Each counts as one that it gave up, through the same country if there is one.
 */
export function legFinder(route: Campaign, end: Campaign): (at: number) => number {
  const { behind } = end.journey;
  const [ends, indexes]: [number[], number[]] = [[], []];
  let near = route.journey.behind.length;
  function add({ id, name }: Pick<Leg, 'id' | 'name'>, endedAt: number): void {
    let own = near;
    while (own < route.legs.length && route.legs[own]?.id !== id) own++;
    const isOwn = own < route.legs.length;
    if (isOwn) near = own;
    ends.push(endedAt);
    indexes.push(isOwn && route.legs[own]?.name === name ? own : likeLeg(route, near, name));
  }
  for (let at = near, leg; (leg = behind[at]); at++) {
    add(leg, leg.endedAt ?? 0);
    // A way round that starts from a stop stands for the leg after it.
    if (leg.id === route.legs[near]?.id && 'placeId' in leg.end && near < route.legs.length - 1) near++;
  }
  const current = end.legs[behind.length];
  if (current) add(current, Infinity);
  return (at) => {
    let index = 0;
    while ((ends[index] ?? at) < at) index++;
    return indexes[index] ?? route.legs.length - 1;
  };
}
