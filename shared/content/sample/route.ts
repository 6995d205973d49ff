import type { Leg, Place } from '../../model';
import { blankLeg, blankPlace } from '../../rules/travel';

export function sampleOrigin(): Place {
  return blankPlace('Ashford', {
    feeds: true,
    shelters: true,
    notes:
      'Maren must lay her mother’s charter before the Saltmere assize on **day 25**, or the salt pans go to her cousin Aldous. The road takes about three weeks.\n\nShe woke with a fever. The landlady of the Three Sacks will keep the party for nothing while she mends: how many days dare they spend?',
  });
}

export function sampleLegs(): Leg[] {
  return [
    blankLeg('carters-way', {
      name: 'The Carters’ Way',
      miles: 90,
      terrain: 'road',
      checksPerDay: 2,
      dayTableId: 'road',
      nightTableId: 'lowland-night',
      climateId: 'temperate',
      to: blankPlace('Lastlamp', {
        shelters: true,
        notes:
          'A toll house where the paving ends. The keeper lights a lamp for each party that enters the Fens, and puts it out when word comes that they are through. Eleven are burning.',
      }),
    }),
    blankLeg('fens', {
      name: 'The Fens',
      miles: 60,
      terrain: 'swamp',
      checksPerDay: 3,
      dayTableId: 'swamp',
      nightTableId: 'swamp-night',
      climateId: 'marsh',
      to: blankPlace('Eelgate', {
        shelters: true,
        notes:
          'Nine huts on stilts, with nothing to spare. A well-dressed man came through two days ago, asking whether a woman with a map case had drowned yet.',
      }),
    }),
    blankLeg('hushwood', {
      name: 'The Hushwood',
      miles: 44,
      terrain: 'forest',
      checksPerDay: 2,
      dayTableId: 'forest',
      nightTableId: 'forest-night',
      climateId: 'temperate',
      to: blankPlace('Highmarket', {
        feeds: true,
        shelters: true,
        nights: 1,
        rationsToBuy: 50,
        notes:
          'The last place that **sells rations**. Nothing grazes in the pass or on the flats, so the mules will eat from the packs too. Keep back 60 coins for the boat.\n\nThe furrier has one coat left, and it would fit Kesh.',
      }),
    }),
    blankLeg('barrow-downs', {
      name: 'The Barrow Downs',
      miles: 33,
      terrain: 'hills',
      checksPerDay: 2,
      dayTableId: 'hills',
      nightTableId: 'upland-night',
      climateId: 'temperate',
      to: blankPlace('Saint Orrin’s Bell', {
        shelters: true,
        notes:
          'A hospice at the snow line. Its one monk rings all night in bad weather. He is deaf, and writes on a slate: TRUST ONLY CAIRNS WITH SNOW ON.',
      }),
    }),
    blankLeg('high-pass', {
      name: 'The High Pass',
      miles: 45,
      terrain: 'mountains',
      checksPerDay: 3,
      dayTableId: 'mountains',
      nightTableId: 'upland-night',
      climateId: 'highland',
      temperature: 'cold',
      barren: true,
      to: blankPlace('Sweetwell', {
        notes:
          'The **last water** for five days or so. Custom says to leave a cup filled for whoever comes the other way. The cup is dry, and there is a raider’s white veil under it, knotted for Kesh to read.',
      }),
    }),
    blankLeg('white-waste', {
      name: 'The White Waste',
      miles: 96,
      terrain: 'desert',
      checksPerDay: 2,
      dayTableId: 'desert',
      nightTableId: 'desert-night',
      climateId: 'desert',
      dry: true,
      barren: true,
      to: blankPlace('Gull Stairs', {
        shelters: true,
        notes:
          'Four hundred steps down a cliff to a jetty. Captain Yevane of the *Patient Margaret* asks **60 coins** for the party, mules included. Aldous has offered her 50 to sail without them, and she disliked his tone.',
      }),
    }),
    blankLeg('bitter-sound', {
      name: 'The Bitter Sound',
      miles: 132,
      terrain: 'water',
      checksPerDay: 2,
      dayTableId: 'water',
      climateId: 'coast',
      transport: { name: 'The Patient Margaret', pace: 48, fare: 60, feeds: true, shelters: true },
      to: blankPlace('Saltmere', {
        feeds: true,
        shelters: true,
        notes:
          'White roofs, white streets and a thousand pans shining like windows. The assize sits in the Weigh House. Aldous is on the steps, and the first person he looks at is Wren.',
      }),
    }),
  ];
}
