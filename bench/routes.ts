import { sampleCampaign } from '#shared/content';
import { itemAt, newDice } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { apply } from '#shared/play';
import { routesThrough } from '#shared/rules/routes';
import { blankPlace, blankWay, campaignOf } from '#shared/world';
import { against, atMost, median, millisecondsOf, type Row } from './measure';

const FARTHEST = 'farthest';

/** A square of places, each joined to its neighbours across, down and aslant. The party is at one corner. */
function worldOf(count: number): WholeCampaign {
  const campaign = sampleCampaign(1);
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
function coldTimes(campaigns: WholeCampaign[], work: (campaign: WholeCampaign) => void): number[] {
  const times = campaigns.map((): number[] => []);
  for (let run = 0; run < 41; run++)
    for (const [at, { world, ...rest }] of campaigns.entries()) {
      const fresh = { ...rest, world: { ...world, places: [...world.places], ways: [...world.ways] } };
      times[at]?.push(millisecondsOf(() => work(fresh)));
    }
  return times.map(median);
}

export function benchRoutes(): Row[] {
  const worlds = [worldOf(500), worldOf(5000)];
  const [few = NaN, many = NaN] = coldTimes(worlds, (campaign) => {
    const result = apply(campaign, { type: 'goTo', placeId: FARTHEST });
    if ('refusal' in result) throw new Error(result.refusal.message);
  });
  const [choosing = NaN] = coldTimes(worlds.slice(1), (campaign) => {
    if (routesThrough(campaignOf(campaign), [{ placeId: FARTHEST }]).length < 3)
      throw new Error('Too few routes were found.');
  });
  const [inSample = NaN, inLarge = NaN] = coldTimes([sampleCampaign(1), worldOf(5000)], (campaign) => {
    const { id } = itemAt(campaign.world.places, campaign.world.places.length - 1);
    const result = apply(campaign, { type: 'editPlace', id, changes: { name: 'Renamed' } });
    if ('refusal' in result) throw new Error(result.refusal.message);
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
    atMost('The same, against 500 places', many / few, 12, '×', against(many, few, ' ms')),
    atMost('Find three routes to it', choosing, 50, ' ms'),
  ];
}
