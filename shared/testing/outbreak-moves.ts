import { OUTBREAK_STAGES } from '../model';
import type { Command } from '../play';
import { currentPlace, legsAhead } from '../world';
import { type Move, pick } from './picks';

/** Starts and manages outbreaks, most often where the group is or is about to be. */
export const outbreakMove: Move = (campaign, n) => {
  const { world, library, outbreaks } = campaign;
  const near = [currentPlace(campaign), legsAhead(campaign)[0]?.to, pick(world.places, n >> 6)];
  const [placeId, diseaseId] = [
    pick(near, n >> 4)?.id ?? 'nowhere',
    pick(library.diseases, n >> 5)?.id ?? '',
  ];
  const start = { type: 'startOutbreak', placeId, diseaseId, stage: pick(OUTBREAK_STAGES, n >> 7) } as const;
  const one = pick(outbreaks, n >> 4) ?? start;
  const key = { placeId: one.placeId, diseaseId: one.diseaseId };
  return pick<Command>(
    [
      start,
      start,
      start,
      start,
      { type: 'keepApart', isApart: n % 5 > 1 },
      { type: 'tellOfOutbreak', ...key },
      { type: pick(['endOutbreak', 'removeOutbreak', 'endEpidemic'] as const, n >> 8), ...key },
      { type: 'closeWay', id: pick(world.ways, n >> 4)?.id ?? 'nothing', closed: n % 3 > 0 },
      { type: 'tellOfClosure', id: pick(world.ways, n >> 4)?.id ?? 'nothing' },
      { type: 'setProtocols', changes: { keepApart: n % 2 > 0 } },
    ],
    n,
  );
};
