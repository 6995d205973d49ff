import type { Command } from '../play';
import { priceList, saleables } from '../rules/supplies';
import { type Move, pick } from './picks';

export const personMove: Move = ({ world, clock, nextId, scene, party }, n) => {
  const id = pick(world.people, n >> 4)?.id;
  const placeId = pick(world.places, n >> 6).id;
  const added = { type: 'addPerson', id: `person ${nextId} ${clock} ${n}` } as const;
  if (id === undefined) return { ...added, metAt: n % 2 ? clock : undefined, foeId: scene.foes[0]?.id };
  return pick<Command>(
    [
      { ...added, placeId, metAt: Math.floor(clock / 2) },
      { type: 'editPerson', id, changes: { name: `Name ${n}` } },
      { type: 'editPerson', id, changes: { placeId, isDead: n % 5 === 0 } },
      { type: 'meetPerson', id, isMet: n % 3 > 0 },
      { type: 'joinAsGuest', id },
      { type: 'joinAsGuest', id },
      { type: 'removeCharacter', id: party.find(({ role }) => role === 'guest')?.id ?? 'nobody' },
      { type: 'removePerson', id },
    ],
    n,
  );
};

export const marketMove: Move = (campaign, n) => {
  const placeId = pick(campaign.world.places, n >> 6).id;
  const goodsId = pick(priceList(campaign.rules), n >> 3).id;
  const sold = pick(saleables(campaign), n >> 3)?.id ?? 'nothing';
  return pick<Command>(
    [
      { type: 'trade', buy: { [goodsId]: 1 + (n % 3) } },
      { type: 'trade', sell: { [sold]: 1 }, buy: { [goodsId]: 1 }, cost: -(n % 7) },
      { type: 'trade', sell: { [sold]: 1 } },
      { type: 'editMarket', placeId, changes: { isOpen: n % 3 > 0, rate: 50 + (n % 200) } },
      { type: 'setPrice', placeId, goodsId, price: n % 2 ? null : n % 9 },
    ],
    n,
  );
};
