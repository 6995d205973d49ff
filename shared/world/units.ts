import type { Rules } from '../model';

const KILOMETRES_PER_MILE = 1.609344;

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
