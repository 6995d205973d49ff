import { type Move, pick, someone } from './picks';

const split: Move = (campaign, n) => ({
  type: 'split',
  who: [someone(campaign, n), someone(campaign, n >> 2)],
  goesOn: n % 3 > 0,
  placeId: n % 5 === 0 ? pick(campaign.world.places, n >> 4).id : undefined,
});

export const GROUP_MOVES: Move[] = [
  split,
  split,
  split,
  ({ beside }, n) => ({ type: 'join', otherId: pick(beside, n) ?? 'nobody' }),
  (campaign, n) => ({
    type: 'handOver',
    otherId: pick(campaign.beside, n) ?? 'nobody',
    who: [someone(campaign, n)],
    stores: { rations: Math.min(n % 4, campaign.supplies.rations) },
    gear: Object.fromEntries(campaign.supplies.gear.slice(0, n % 3).map(({ id }) => [id, 1])),
  }),
  (_, n) => ({ type: pick(['followGroup', 'abandonGroup'] as const, n) }),
];
