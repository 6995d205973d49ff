import type { Way } from '../model';
import { blankPlace, blankWay, currentPlace, legsAhead } from '../world';
import type { Game } from '.';
import { pairOn } from './travelling';

type Link = [from: string, to: string, miles: number, changes?: Partial<Way>];

/** Ann and Bo at `home`, with no route, among ways that they walk at three miles an hour. A way's id is `from-to`. */
export function pairAmong(...links: Link[]): Game {
  const game = pairOn();
  const { places, ways } = game.whole.world;
  for (const [fromId, toId, miles, changes] of links) {
    for (const id of [fromId, toId])
      if (!places.some((place) => place.id === id)) places.push(blankPlace(id, id));
    const id = `${fromId}-${toId}`;
    ways.push(blankWay({ id, name: id, fromId, toId, miles, countryId: 'open', pace: 24, ...changes }));
  }
  return game;
}

export const walk = (hours: number) => ({ type: 'advance', hours, activity: 'travel' }) as const;
export const goTo = (placeId: string) => ({ type: 'goTo', placeId }) as const;

/** The miles of each leg ahead, and the name of the place that it leads to. */
export function routeInWords({ campaign }: Game): string[] {
  return legsAhead(campaign).map(({ miles, to }) => `${miles} ${to.name}`);
}

export function whereIs({ campaign }: Game): string | undefined {
  return currentPlace(campaign)?.name;
}
