import { firstSample } from './first-sample';
import type { WholeCampaign } from '../model';
import { blankPlace, blankWay } from '../world';

/** The sample, with two more ways from Ashford to Saltmere: a dear barge, and a long road with no fare. */
export function sampleWithThreeWays(): WholeCampaign {
  const campaign = firstSample('three ways');
  const { places, ways } = campaign.world;
  const barge = { name: 'A salt barge', pace: 30, fare: 120, feeds: true, shelters: true };
  const inn = { kind: 'town', feeds: true, shelters: true } as const;
  const added = [
    blankWay({
      id: 'towpath',
      name: 'The Towpath',
      fromId: 'ashford',
      toId: 'wharf',
      miles: 100,
      countryId: 'swamp',
    }),
    blankWay({
      id: 'river',
      name: 'The Long River',
      fromId: 'wharf',
      toId: 'saltmere',
      miles: 450,
      countryId: 'river',
      transport: barge,
    }),
    blankWay({
      id: 'drove',
      name: 'The Drove',
      fromId: 'ashford',
      toId: 'tollgate',
      miles: 300,
      countryId: 'road',
    }),
    blankWay({
      id: 'coast',
      name: 'The Coast Road',
      fromId: 'tollgate',
      toId: 'saltmere',
      miles: 390,
      countryId: 'road',
    }),
  ];
  const world = {
    ...campaign.world,
    places: [...places, blankPlace('wharf', 'Wharf', inn), blankPlace('tollgate', 'Tollgate', inn)],
    ways: [...ways, ...added],
  };
  return { ...campaign, world };
}
