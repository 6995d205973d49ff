import { formatSpan, MINUTE } from '../core';
import { type Lamp, lampSchema } from '../model';
import { eventsOf, figure, flag, QUIET, text } from './declare';

export const LAMP_NAMES: Record<Lamp, string> = { torch: 'Torch', oil: 'Lantern' };

/** "1 h 20 min". A minute that has begun still counts, so a light that burns never reads as nothing. */
export function briefMinutes(seconds: number, round = Math.ceil): string {
  const minutes = round(seconds / MINUTE);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

export function afterSpan(seconds: number): string {
  return seconds < MINUTE ? '' : ` after ${formatSpan(seconds - (seconds % MINUTE))}`;
}

const LIGHTINGS: Record<Lamp, [anew: string, again: string]> = {
  torch: ['lights a fresh torch', 'lights its torch again'],
  oil: ['fills its lantern and lights it', 'lights its lantern again'],
};

const travel = eventsOf('travel');

export const INSIDE_EVENTS = {
  wentInside: travel({ place: text }, (e) => `${e.group} goes inside ${e.place}`),
  cameOut: travel(
    { place: text, seconds: figure },
    (e) => `${e.group} comes out of ${e.place}${afterSpan(e.seconds)}`,
  ),
  lampLit: travel(
    { lamp: lampSchema, isNew: flag },
    (e) => `${e.group} ${LIGHTINGS[e.lamp][e.isNew ? 0 : 1]}`,
    QUIET,
  ),
  lampPutOut: travel(
    { lamp: lampSchema },
    (e) => `${e.group} puts out its ${LAMP_NAMES[e.lamp].toLowerCase()}`,
    QUIET,
  ),
  lastLightOut: travel({ lamp: lampSchema }, (e) =>
    e.lamp === 'torch'
      ? `${e.group}’s last torch burns out`
      : `${e.group}’s lantern burns the last of the oil`,
  ),
};
