import type { Journey, Place, Way } from '../../model';
import { blankPlace, blankWay, originAt, stretchOf } from '../../world';

const ASHFORD = blankPlace('ashford', 'Ashford', {
  kind: 'town',
  feeds: true,
  shelters: true,
  price: 0,
  notes:
    'Maren must lay her mother’s charter before the Saltmere assize on **day 25**, or the salt pans go to her cousin Aldous. The road takes about three weeks.\n\nShe woke with a fever. The landlady of the Three Sacks will keep the party for nothing while she mends: how many days dare they spend?',
});

export const ROAD_PLACES: Place[] = [
  ASHFORD,
  blankPlace('lastlamp', 'Lastlamp', {
    kind: 'inn',
    shelters: true,
    notes:
      'A toll house where the paving ends. The keeper lights a lamp for each party that enters the Fens, and puts it out when word comes that they are through. Eleven are burning.',
  }),
  blankPlace('eelgate', 'Eelgate', {
    kind: 'village',
    market: { isOpen: false },
    shelters: true,
    notes:
      'Nine huts on stilts, with nothing to spare. A well-dressed man came through two days ago, asking whether a woman with a map case had drowned yet.',
  }),
  blankPlace('highmarket', 'Highmarket', {
    kind: 'town',
    feeds: true,
    shelters: true,
    notes:
      'The last place that **sells rations**. Nothing grazes in the pass or on the flats, so the mules will eat from the packs too. Keep back 60 coins for the boat, and a dozen for Odo.\n\nThe furrier has one coat left, and it would fit Kesh.',
  }),
  blankPlace('saint-orrins-bell', 'Saint Orrin’s Bell', {
    kind: 'temple',
    shelters: true,
    notes:
      'A hospice at the snow line. Its one monk rings all night in bad weather. He is deaf, and writes on a slate: TRUST ONLY CAIRNS WITH SNOW ON.',
  }),
  blankPlace('sweetwell', 'Sweetwell', {
    kind: 'landmark',
    notes:
      'The **last water** for five days or so. Custom says to leave a cup filled for whoever comes the other way. The cup is dry, and there is a raider’s white veil under it, knotted for Kesh to read.',
  }),
  blankPlace('gull-stairs', 'Gull Stairs', {
    kind: 'port',
    market: { rate: 150, prices: { ration: null } },
    shelters: true,
    notes:
      'Four hundred steps down a cliff to a jetty. Captain Yevane of the *Patient Margaret* asks **60 coins** for the party, mules included. Aldous has offered her 50 to sail without them, and she disliked his tone.',
  }),
  blankPlace('saltmere', 'Saltmere', {
    kind: 'city',
    feeds: true,
    shelters: true,
    notes:
      'White roofs, white streets and a thousand pans shining like windows. The assize sits in the Weigh House. Aldous is on the steps, and the first person he looks at is Wren.',
  }),
];

export const ROAD_WAYS: Way[] = [
  blankWay({
    id: 'carters-way',
    name: 'The Carters’ Way',
    fromId: 'ashford',
    toId: 'lastlamp',
    miles: 90,
    countryId: 'road',
  }),
  blankWay({
    id: 'fens',
    name: 'The Fens',
    fromId: 'lastlamp',
    toId: 'eelgate',
    miles: 60,
    countryId: 'swamp',
    own: { checksPerDay: 3 },
  }),
  blankWay({
    id: 'hushwood',
    name: 'The Hushwood',
    fromId: 'eelgate',
    toId: 'highmarket',
    miles: 44,
    countryId: 'forest',
  }),
  blankWay({
    id: 'barrow-downs',
    name: 'The Barrow Downs',
    fromId: 'highmarket',
    toId: 'saint-orrins-bell',
    miles: 33,
    countryId: 'hills',
  }),
  blankWay({
    id: 'high-pass',
    name: 'The High Pass',
    fromId: 'saint-orrins-bell',
    toId: 'sweetwell',
    miles: 45,
    countryId: 'mountains',
    own: { checksPerDay: 3, temperature: 'cold', barren: true },
  }),
  blankWay({
    id: 'white-waste',
    name: 'The White Waste',
    fromId: 'sweetwell',
    toId: 'gull-stairs',
    miles: 96,
    countryId: 'desert',
  }),
  blankWay({
    id: 'bitter-sound',
    name: 'The Bitter Sound',
    fromId: 'gull-stairs',
    toId: 'saltmere',
    miles: 132,
    countryId: 'sea',
    transport: {
      name: 'The Patient Margaret',
      pace: 48,
      fare: 60,
      feeds: true,
      shelters: true,
      byNight: true,
    },
  }),
];

export function theOldRoad(): Pick<Journey, 'origin' | 'ahead'> {
  return {
    origin: originAt(ASHFORD),
    ahead: ROAD_WAYS.map(({ id, toId }) => stretchOf(id, { wayId: id, toId })),
  };
}
