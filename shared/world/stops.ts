import type { Campaign, Leg } from '../model';

/** The legs from an index on that end at a place, or end the route. A border or a turning is nowhere to make for. */
export function legsToStops({ legs }: Pick<Campaign, 'legs'>, from: number): Leg[] {
  return legs.slice(from).filter((leg) => !leg.isCutShort || leg === legs.at(-1));
}
