import { counted, listed } from '../core';
import type { NewGear } from '../model';
import { eventsOf, figure, name, QUIET, text, texts } from './declare';
import { several } from './nouns';

/** "Rope", "Torch ×3". */
export function gearInWords({ name, count }: Pick<NewGear, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} ×${count}`;
}

/** "Rope", "3 torches", to stand in a list beside "20 rations". */
export function gearAsGoods({ name, count }: Pick<NewGear, 'name' | 'count'>): string {
  return count === 1 ? name : several(name, count);
}

const supplies = eventsOf('supplies');

export const THING_EVENTS = {
  /** With no `owner` they are the group's. What they are worth is for the GM to tell. */
  thingsGained: supplies(
    { owner: text.optional(), things: texts },
    (e) => `${e.owner ?? e.group} gets ${listed(e.things)}`,
  ),
  thingsTakenAway: supplies(
    { name, things: texts },
    (e, they) => `${they('takes', 'take')} ${listed(e.things)} with them`,
  ),
  thingsPassedOver: supplies({ things: texts }, (e) => `${e.group} has no room for ${listed(e.things)}`),
  fuelBurnt: supplies(
    { left: figure },
    ({ left }) =>
      left > 0
        ? `The night’s fire leaves fuel for ${counted(left, 'night')}`
        : 'The last of the fuel is burnt',
    QUIET,
  ),
};
