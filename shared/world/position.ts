import type { Journey, Leg, Place, Rules, Transport } from '../model';

/** With this many steps to the mile, every usual pace is a whole number of steps a second. */
export const STEPS_PER_MILE = 28_800_000;
const KILOMETRES_PER_MILE = 1.609344;

export function stepsOf(leg: Leg): number {
  return Math.round(leg.miles * STEPS_PER_MILE);
}

/** The leg under way or next to start. */
export function currentLeg(journey: Journey): Leg | undefined {
  return journey.leg < journey.legs.length ? journey.legs[journey.leg] : undefined;
}

export function hasArrived(journey: Journey): boolean {
  return journey.legs.length > 0 && journey.leg >= journey.legs.length;
}

/** The place at the start of the leg with this index. */
export function placeBefore(journey: Journey, index: number): Place {
  return index === 0 ? journey.origin : (journey.legs[index - 1]?.to ?? journey.origin);
}

/** The named place where the party stands, if it is not out on a leg. */
export function currentPlace(journey: Journey): Place | undefined {
  return journey.progress === 0 ? placeBefore(journey, journey.leg) : undefined;
}

/** The transport that the party is on, or is about to board. */
export function currentTransport(journey: Journey): Transport | null {
  return journey.going === 'ownWay' ? null : (currentLeg(journey)?.transport ?? null);
}

/** The leg with the transport that the party took on it, is taking or means to take. */
export function asTravelled(journey: Journey, leg: Leg): Leg {
  const record = journey.behind.find(({ legId }) => legId === leg.id);
  const ahead = leg.id === currentLeg(journey)?.id ? currentTransport(journey) : leg.transport;
  const transport = record ? record.transport : ahead;
  return transport === leg.transport ? leg : { ...leg, transport };
}

export function milesBefore(journey: Journey, index: number): number {
  let miles = 0;
  for (let earlier = 0; earlier < index; earlier++) miles += journey.legs[earlier]?.miles ?? 0;
  return miles;
}

export function milesTravelled(journey: Journey): number {
  return milesBefore(journey, journey.leg) + journey.progress / STEPS_PER_MILE;
}

export function totalMiles(journey: Journey): number {
  return milesBefore(journey, journey.legs.length);
}

/** The index of the leg on which a point of the route lies. A place belongs to the leg that ends there. */
export function legIndexAt(journey: Journey, miles: number): number {
  let end = 0;
  const index = journey.legs.findIndex((leg) => miles <= (end += leg.miles));
  return index < 0 ? journey.legs.length - 1 : index;
}

export function toUnits(miles: number, units: Rules['units']): number {
  return units === 'miles' ? miles : miles * KILOMETRES_PER_MILE;
}

export function fromUnits(distance: number, units: Rules['units']): number {
  return units === 'miles' ? distance : distance / KILOMETRES_PER_MILE;
}

/** "12.5 mi" or "20.1 km". */
export function formatDistance(miles: number, units: Rules['units']): string {
  return `${Math.round(toUnits(miles, units) * 10) / 10} ${unitOf(units)}`;
}

export function unitOf(units: Rules['units']): string {
  return units === 'miles' ? 'mi' : 'km';
}
