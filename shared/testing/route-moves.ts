import type { Campaign } from '../model';
import type { Command } from '../play';
import { stashAt } from '../rules/places';
import { routesThrough, waysOutOf } from '../rules/routes';
import { allOf } from '../rules/supplies';
import { currentPlace } from '../world';
import { type Move, pick } from './picks';

const anyPlace = ({ world }: Campaign, n: number): string => pick(world.places, n).id;

/** Somewhere new or known, by a new way or by known ones. */
function anywhere(campaign: Campaign, n: number): object {
  const miles = 1 + (n % 23);
  return pick<object>(
    [{ miles }, { placeId: anyPlace(campaign, n >> 2) }, { miles, placeId: anyPlace(campaign, n >> 2) }],
    n,
  );
}

const courseChange: Move = (campaign, n) => {
  const placeId = anyPlace(campaign, n >> 3);
  const by = routesThrough(campaign, [{ placeId: anyPlace(campaign, n >> 6) }, { placeId }]).at(-1)?.hops;
  const ways = waysOutOf(campaign).flatMap(({ hops }) => hops);
  return pick<Command>(
    [
      { type: 'goTo', placeId },
      { type: 'goTo', placeId, by },
      ways.length > 0 ? { type: 'takeWay', ...pick(ways, n >> 3) } : { type: 'startJourney' },
      { type: 'stopHere', name: `Cairn ${n}` },
      { type: 'detour', ...anywhere(campaign, n >> 3) },
    ],
    n,
  );
};

const legEdit: Move = (campaign, n) => {
  const { journey, nextId, clock } = campaign;
  const [place, placeId] = [(n >> 3) % 3, anyPlace(campaign, n >> 5)];
  const legId = journey.ahead[place]?.id ?? 'none';
  return pick<Command>(
    [
      {
        type: 'addLeg',
        id: `leg ${nextId} ${clock} ${n}`,
        at: journey.behind.length + place,
        ...anywhere(campaign, n >> 5),
      },
      { type: 'moveLeg', legId, by: ((n >> 5) % 5) - 2 },
      { type: 'leadLegTo', legId, placeId },
      n % 4 === 0 ? { type: 'startJourney' } : { type: 'startAt', placeId },
      { type: 'tellPlayers', list: 'places', id: placeId, isKnown: n % 3 > 0 },
    ],
    n,
  );
};

const stashMove: Move = (campaign, n) => {
  const stash = stashAt(campaign.world, currentPlace(campaign)?.id ?? '');
  const { animalIds } = allOf(campaign.supplies);
  return stash.rations > 0
    ? { type: 'pickUpThings', ...allOf(stash) }
    : {
        type: 'leaveThings',
        stores: { rations: Math.min(n % 9, campaign.supplies.rations) },
        animalIds: animalIds.slice(n % 3),
      };
};

const acrossCountry: Move = (campaign, n) => {
  const [point, other] = [n >> 2, n >> 5].map((m) => ({ x: m % 61, y: m % 47 }));
  if (!campaign.world.map?.hexes) return courseChange(campaign, n);
  return pick<Command>(
    [
      { type: 'goTo', point },
      { type: 'goTo', placeId: anyPlace(campaign, n >> 3), through: [other] },
      { type: 'stepTo', side: (n >> 3) % 6 },
      n % 3 === 0 ? { type: 'moveTo', point } : { type: 'goTo', point, through: [other] },
    ],
    n,
  );
};

const findingTheWay: Move = (campaign, n) => {
  if (!campaign.world.map) return courseChange(campaign, n);
  const guideId = pick([...campaign.party, null], n >> 3)?.id ?? null;
  return pick<Command>(
    [
      { type: 'searchArea' },
      { type: 'editPlace', id: anyPlace(campaign, n >> 3), changes: { hiddenDc: 5 + (n % 15) } },
      campaign.lost ? { type: 'setRight' } : { type: 'setProtocols', changes: { guideId } },
      { type: 'setWeather', weather: { name: 'Fog', pace: 90, temperature: 'mild', obscures: true } },
    ],
    n,
  );
};

export const ROUTE_MOVES: Move[] = [acrossCountry, findingTheWay, courseChange, legEdit, stashMove];
