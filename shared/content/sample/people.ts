import type { Card } from '../../model';
import { blankCard } from '../../rules/people';

export const SAMPLE_PEOPLE: Card[] = [
  blankCard('brother-ansel', {
    name: 'Brother Ansel',
    placeId: 'saint-orrins-bell',
    attitude: 'friendly',
    line: 'The deaf monk of the Bell',
    secret: 'He has seen who builds the false cairns.',
  }),
  blankCard('captain-yevane', {
    name: 'Captain Yevane',
    placeId: 'gull-stairs',
    line: 'Master of the Patient Margaret',
    secret: 'Aldous has offered her 50 coins to sail without them.',
  }),
  blankCard('aldous', {
    name: 'Aldous',
    placeId: 'saltmere',
    faction: 'The Salters',
    attitude: 'hostile',
    line: 'Maren’s cousin',
    secret: 'He has borrowed against the pans already.',
  }),
];
