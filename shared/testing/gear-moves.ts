import { GEAR_USES } from '../model';
import { CLOTHING, USUAL_GEAR } from '../rules/gear';
import { gainsOf, offersOf } from '../views/things';
import { type Move, pick, someone } from './picks';

export const GEAR_MOVES: Move[] = [
  (campaign, n) => ({
    type: 'setOwnClothing',
    use: pick(CLOTHING, n),
    who: [someone(campaign, n >> 1)],
    has: n % 3 > 0,
  }),
  (campaign, n) => {
    const ownerId = n % 2 === 0 ? someone(campaign, n >> 1) : undefined;
    const gear = [{ ...USUAL_GEAR[pick(GEAR_USES, n >> 3)], count: 1 + (n % 3), ownerId }];
    return { type: 'giveThings', gains: { gear } };
  },
  (campaign, n) => ({
    type: 'passGear',
    gearId: pick(campaign.supplies.gear, n >> 2)?.id ?? 'nothing',
    to: n % 3 > 0 ? someone(campaign, n) : undefined,
    count: 1,
  }),
  ({ scene: { spoils = [] } }, n) => {
    const [times, finds] = [spoils.map(({ at }) => at), spoils.flatMap((each) => each.finds ?? [])];
    if (finds.length > 0) return { type: 'giveThings', gains: gainsOf(offersOf(finds)), lootOf: times };
    return { type: n % 4 > 0 ? 'searchFallen' : 'leaveLoot', times };
  },
];
