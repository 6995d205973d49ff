import { z } from 'zod';
import { listed } from '../core';
import { eventsOf, figure, midSentence, SECRET, text, texts } from './declare';
import { goods, stock } from './travel';

const travel = eventsOf('travel');
const other = { other: text };
const people = { ...other, names: texts };

export const GROUP_EVENTS = {
  split: travel(
    people,
    (e) => `${listed(e.names)} ${e.names.length > 1 ? 'split' : 'splits'} off as ${midSentence(e.other)}`,
  ),
  formed: travel(other, (e) => `${e.group} parts from ${midSentence(e.other)}`),
  groupsMeet: travel(
    { ...other, place: text.nullable() },
    (e) => `${e.group} meets ${midSentence(e.other)} ${e.place === null ? 'on the way' : `at ${e.place}`}`,
  ),
  groupsJoin: travel(other, (e) => `${e.group} and ${midSentence(e.other)} join up`),
  handsOver: travel(people, (e) =>
    e.names.length > 0
      ? `${listed(e.names)} ${e.names.length > 1 ? 'go' : 'goes'} over to ${midSentence(e.other)}`
      : `${e.group} hands supplies to ${midSentence(e.other)}`,
  ),
  takesOver: travel(
    people,
    (e) => `${e.group} takes on ${listed(e.names) || 'supplies'} from ${midSentence(e.other)}`,
  ),
  abandoned: eventsOf('supplies', SECRET)(
    { ...other, stocks: z.record(stock, figure), things: texts },
    (e) => {
      const lost = stock.options.filter((of) => e.stocks[of] > 0).map((of) => goods(of, e.stocks[of]));
      return `${e.other} is given up, with ${listed([...lost, ...e.things]) || 'nothing left'}`;
    },
  ),
};
