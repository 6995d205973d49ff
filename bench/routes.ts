import { firstSample } from '#shared/testing';
import { itemAt, newDice } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { daysToPlaces, routesThrough } from '#shared/rules/routes';
import { blankPlace, blankWay, campaignOf } from '#shared/world';
import { largeWorld } from '../shared/testing/large-world';
import { against, atMost, median, medianTime, millisecondsOf, type Row, timesAtMost } from './measure';
import { played } from './played';

const FARTHEST = 'farthest';

/** A square of places, each joined to its neighbours across, down and aslant. The party is at one corner. */
function worldOf(count: number): WholeCampaign {
  const campaign = firstSample(1);
  const { origin, journey, library } = campaignOf(campaign);
  const [side, random] = [Math.ceil(Math.sqrt(count)), newDice(1)];
  const countries = library.countries.filter(({ id }) =>
    ['road', 'open', 'forest', 'hills', 'swamp'].includes(id),
  );
  const idOf = (at: number): string =>
    at === 0 ? origin.to.id : at === count - 1 ? FARTHEST : `place ${at}`;
  const places = Array.from({ length: count }, (_, at) => blankPlace(idOf(at), `Place ${at}`));
  const ways = places.flatMap(({ id: fromId }, at) =>
    ((at + 1) % side === 0 ? [side] : [1, side, side + 1])
      .filter((step) => at + step < count)
      .map((step) =>
        blankWay({
          id: `way ${at} ${step}`,
          name: 'A way',
          fromId,
          toId: idOf(at + step),
          miles: 5 + Math.floor(random() * 20),
          countryId: countries[Math.floor(random() * countries.length)]?.id ?? 'open',
        }),
      ),
  );
  journey.ahead = [];
  return { ...campaign, world: { ...campaign.world, places, ways } };
}

/** Each run has new lists of places and ways, as after an edit, so that nothing is left over from the last. */
function coldTimes(campaigns: WholeCampaign[], work: (campaign: WholeCampaign) => void, runs = 41): number[] {
  const times = campaigns.map((): number[] => []);
  for (let run = 0; run < runs; run++)
    for (const [at, { world, ...rest }] of campaigns.entries()) {
      const fresh = { ...rest, world: { ...world, places: [...world.places], ways: [...world.ways] } };
      times[at]?.push(millisecondsOf(() => work(fresh)));
    }
  return times.map(median);
}

/** From the party, to the place that it would take longest to reach. */
function acrossHexes(): Row[] {
  const [small, large] = [largeWorld({ columns: 158, rows: 158, places: 1000 }), largeWorld()].map(
    (whole) => {
      const daysTo = daysToPlaces(campaignOf(whole));
      const days = whole.world.places.map(({ id }) => daysTo(id) ?? Infinity);
      const { id } = itemAt(whole.world.places, days.indexOf(Math.max(...days.filter(Number.isFinite))));
      const find = (campaign: WholeCampaign): void => {
        if (routesThrough(campaignOf(campaign), [{ placeId: id }]).length === 0)
          throw new Error('No route was found.');
      };
      const [cold = NaN] = coldTimes([whole], find, 7);
      return { cold, warm: medianTime(15, () => find(whole)) };
    },
  ) as [{ cold: number; warm: number }, { cold: number; warm: number }];
  return [
    atMost('Find routes across 250,000 hexes and 10,000 places', large.warm, 100, ' ms'),
    atMost('The same, just after a place or way is edited', large.cold, 100, ' ms'),
    timesAtMost('Routes across ten times the hexes and places', large.warm, small.warm, 12, ' ms'),
  ];
}

export function benchRoutes(): Row[] {
  const worlds = [worldOf(500), worldOf(5000)];
  const [few = NaN, many = NaN] = coldTimes(worlds, (campaign) => {
    played(campaign, { type: 'goTo', placeId: FARTHEST });
  });
  const [choosing = NaN] = coldTimes(worlds.slice(1), (campaign) => {
    if (routesThrough(campaignOf(campaign), [{ placeId: FARTHEST }]).length < 3)
      throw new Error('Too few routes were found.');
  });
  const [inSample = NaN, inLarge = NaN] = coldTimes([firstSample(1), worldOf(5000)], (campaign) => {
    const { id } = itemAt(campaign.world.places, campaign.world.places.length - 1);
    played(campaign, { type: 'editPlace', id, changes: { name: 'Renamed' } });
  });
  return [
    atMost(
      'Rename one of 5,000 places, beside the sample',
      inLarge,
      5,
      ' ms',
      against(inLarge, inSample, ' ms'),
    ),
    atMost('Go to the farthest of 5,000 places, with nothing cached', many, 50, ' ms'),
    timesAtMost('The same, against 500 places', many, few, 12, ' ms'),
    atMost('Find three routes to it', choosing, 50, ' ms'),
    ...acrossHexes(),
  ];
}
