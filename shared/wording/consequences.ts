import { z } from 'zod';
import { counted } from '../core';
import { conditionInWords } from './ailments';
import { figure, flag, phrase, text } from './declare';
import { goods, TEMPERATURE_NAMES } from './travel';

/** What can follow from an event. */
export const CONSEQUENCES = {
  aboard: phrase(
    { transport: text, fare: figure },
    (e) => `By ${e.transport}${e.fare > 0 ? `, for a fare of ${goods('purse', e.fare)}` : ''}`,
  ),
  overloaded: phrase({}, () => 'Overloaded'),
  staying: phrase({ nights: figure }, (e) => `Staying ${counted(e.nights, 'night')}`),
  purseShort: phrase({ wanted: figure }, (e) => `Too few coins for ${goods('rations', e.wanted)}`),
  pace: phrase({ pace: figure }, (e) => (e.pace === 0 ? 'No travel today' : `Pace ${e.pace}%`)),
  extreme: phrase({ of: z.enum(['heat', 'cold']) }, (e) => TEMPERATURE_NAMES[e.of]),
  subtable: phrase({ table: text, total: figure.nullable() }, (e) => `${e.total} on ${e.table}`),
  rolled: phrase(
    { dice: text, total: figure, faces: z.array(figure) },
    (e) => `${e.dice} = ${e.total}${e.faces.length > 1 ? ` (${e.faces.join(', ')})` : ''}`,
  ),
  spotted: phrase({ being: text, trap: text }, (e) => `${e.being} spots ${e.trap}`),
  disarming: phrase({ trap: text, done: flag }, (e) => `${e.trap} is ${e.done ? 'disarmed' : 'still armed'}`),
  down: phrase({ being: text }, (e) => `${e.being} is down`),
  wounded: phrase(
    { being: text, lost: figure, left: figure, of: figure },
    (e) => `${e.being} loses ${e.lost} health, and ${e.left === 0 ? 'is down' : `has ${e.left} of ${e.of}`}`,
  ),
  stillUnder: phrase(
    { being: text, condition: text },
    (e) => `${e.being} is left ${conditionInWords(e.condition)}`,
  ),
  health: phrase({ left: figure, of: figure }, (e) => `Health ${e.left} of ${e.of}`),
  endurance: phrase({ left: figure, of: figure }, (e) => `Endurance ${e.left} of ${e.of}`),
  exhaustion: phrase(
    { levels: figure, rises: flag },
    (e) => `Exhaustion ${e.rises ? 'rises' : 'falls'} to ${e.levels}`,
  ),
  success: phrase({ count: figure, of: figure }, (e) => `Success ${e.count} of ${e.of}`),
  willpowerRefilled: phrase({}, () => 'Willpower is refilled'),
};
