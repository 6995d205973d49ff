import type { OutbreakFigures, OutbreakStage, WholeCampaign } from '../model';
import { USUAL_OUTBREAK } from '../rules/outbreaks';
import { blankPlace, blankWay } from '../world';
import type { Game } from '.';
import { pairAmong } from './crossroads';

/** Adds towns in rows of 25, each joined by road to those beside it. They are `town 0` and so on, and no way leads to the rest of the world. */
export function addTowns({ world }: WholeCampaign, count: number): void {
  const idOf = (at: number): string => `town ${at}`;
  for (let at = 0; at < count; at++) {
    world.places.push(blankPlace(idOf(at), `Town ${at}`, { kind: 'town', feeds: true, shelters: true }));
    for (const other of [at % 25 > 0 ? at - 1 : -1, at - 25].filter((each) => each >= 0)) {
      const ends = { fromId: idOf(other), toId: idOf(at) };
      const miles = 15 + ((at * 7 + other) % 60);
      world.ways.push(
        blankWay({ id: `way ${other} ${at}`, name: 'Road', ...ends, miles, countryId: 'road' }),
      );
    }
  }
}

/** Ann and Bo at `home`, among these ways. Every place but `home` and `cross` is a town with an inn. */
export function pairAmongTowns(...links: Parameters<typeof pairAmong>): Game {
  const game = pairAmong(...links);
  for (const place of game.whole.world.places)
    if (place.id !== 'home' && place.id !== 'cross')
      Object.assign(place, { kind: 'town', feeds: true, shelters: true });
  return game;
}

/** Gives the fever these figures as an outbreak. */
export function setFigures({ whole }: Game, changes: Partial<OutbreakFigures>): void {
  whole.library.diseases = [{ ...whole.library.diseases[0]!, outbreak: { ...USUAL_OUTBREAK, ...changes } }];
}

export const feverIn = (placeId: string, stage: OutbreakStage = 'raging') =>
  ({ type: 'startOutbreak', placeId, diseaseId: 'fever', stage }) as const;

export const restFor = (days: number) =>
  ({ type: 'advance', hours: 24 * days, activity: 'rest', montage: true }) as const;
