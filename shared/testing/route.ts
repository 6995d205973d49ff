import {
  type Figures,
  figuresSchema,
  type Place,
  type Stretch,
  type Terrain,
  type Way,
  type WholeCampaign,
} from '../model';
import { blankPlace, blankWay, campaignOf, goalOf, stretchOf } from '../world';

type Stop = Partial<Place & Pick<Stretch, 'nights' | 'rationsToBuy'>>;

/** A way, the place where it ends and the plans for stopping there, in one. */
export type LegSetting = Partial<Way & Figures & { terrain: Terrain; to: Stop }>;

export function stop(name: string, changes: Stop = {}): Stop {
  return { name, ...changes };
}

/**
 * Adds these to the world and to the end of the route. The first leg and its way are `leg1`, and end at `place1`.
 * The places do not stop the clock unless a test says so.
 */
export function layLegs(whole: WholeCampaign, ...legs: LegSetting[]): void {
  const { world, journey, origin } = campaignOf(whole);
  for (const { terrain = 'open', to: { nights = 0, rationsToBuy = 0, ...to } = {}, ...rest } of legs) {
    const number = world.ways.length + 1;
    const isFigure = ([key]: [string, unknown]) => key in figuresSchema.shape;
    const place = blankPlace(`place${number}`, 'Journey’s end', { passThrough: true, ...to });
    const way = blankWay({
      id: `leg${number}`,
      name: 'The way on',
      fromId: (goalOf(campaignOf(whole)) ?? origin.to).id,
      toId: place.id,
      miles: 50,
      countryId: terrain,
      own: Object.fromEntries(Object.entries(rest).filter(isFigure)),
      ...Object.fromEntries(Object.entries(rest).filter((entry) => !isFigure(entry))),
    });
    world.places.push(place);
    world.ways.push(way);
    journey.ahead.push({ ...stretchOf(way.id, { wayId: way.id, toId: place.id }), nights, rationsToBuy });
  }
}
