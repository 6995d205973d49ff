import { z } from 'zod';
import { listed } from '../core';
import { eventsOf, flag, midSentence, name, SECRET, texts } from './declare';

/** What can tell a group that it is lost. */
const TELLINGS = {
  guide: 'takes its bearings',
  landmark: 'comes upon a landmark',
  barrier: 'can go no further this way',
  missed: 'misses what it was making for',
  meeting: 'meets another group',
  told: 'learns where it is',
};
export type LostEnding = keyof typeof TELLINGS;

const travel = eventsOf('travel');
const secretCheck = eventsOf('check', SECRET);

export const NAVIGATION_EVENTS = {
  sighted: travel({ places: texts }, (e) => `${e.group} comes in sight of ${listed(e.places)}`),
  navigation: secretCheck({ name, astray: z.enum(['left', 'right']).nullable(), wasLost: flag }, (e, they) =>
    e.astray
      ? `${they('leads', 'lead')} ${midSentence(e.group)} ${e.wasLost ? 'further ' : ''}astray, to the ${e.astray}`
      : `${they('finds', 'find')} the way`,
  ),
  lostEnds: travel(
    { by: z.enum(Object.keys(TELLINGS) as LostEnding[]) },
    (e) => `${e.group} ${TELLINGS[e.by]}, and sees that it has been lost`,
  ),

  searchBegun: travel({}, (e) => `${e.group} searches the area`),
  searchCheck: secretCheck({ name }, (_, they) => `${they('leads', 'lead')} the search`, {
    aside: ({ hidden }: { hidden: string }) => hidden,
  }),
  /** It reads the same whether the search failed or there was nothing to find. */
  searchEnd: travel({ found: texts }, (e) => `${e.group} finds ${listed(e.found) || 'nothing'}`),
};
