import { sectionsOf } from '../../rules/routes';
import { sum } from '../../core';
import type { Campaign, Point } from '../../model';
import {
  legsAhead,
  lineOfLeg,
  milesBefore,
  milesTravelled,
  partOfLine,
  pointAtMiles,
  stepsOf,
} from '../../world';
import { barrierOf, type Forecast, type LegForecast } from '../forecast';
import { joined } from './course';

/** From these chances of a death a section is marked. */
const [RISKY, DEADLY] = [0.02, 0.1];

/** What a forecast says of one section of the route ahead. */
export interface Danger extends Pick<LegForecast, 'index' | 'name' | 'danger' | 'cause' | 'encounters'> {
  /** The name of the place or point where it ends. */
  toName: string;
  grade: 'risky' | 'deadly' | null;
  /** The party is mostly stuck before it, so few runs tell of it. */
  isUnknown: boolean;
  /** The chances that the food and the water first run out here. */
  food: number;
  water: number;
  /** Miles along the route. */
  from: number;
  to: number;
  /** On the map, as far as it is pinned. */
  lines: Point[][];
  middle: Point | undefined;
}

function lineAhead(campaign: Campaign, index: number): Point[][] {
  const { world, journey, legs } = campaign;
  const [line, leg] = [lineOfLeg(campaign, index), legs[index]];
  if (!line || !leg || !world.map) return [];
  const isBegun = index === journey.behind.length && journey.progress > 0;
  return [isBegun ? partOfLine(world.map, line, journey.progress / stepsOf(leg), 1) : line];
}

/** Where the harm falls. A section beyond the one that would kill the party still shows its own danger. */
export function dangersOf(campaign: Campaign, forecast: Forecast): Danger[] {
  const [{ legs, runsOut }, bar] = [forecast, barrierOf(forecast)];
  return sectionsOf(legsAhead(campaign)).map((section) => {
    const index = campaign.journey.behind.length + section.index;
    const end = index + section.legs.length;
    const isOwn = (leg: { index: number }): boolean => leg.index >= index && leg.index < end;
    const own = legs.filter(isOwn);
    const danger = 1 - own.reduce((spared, leg) => spared * (1 - leg.danger), 1);
    const from = Math.max(milesBefore(campaign, index), milesTravelled(campaign));
    const to = milesBefore(campaign, end);
    return {
      index,
      name: section.name,
      toName: section.last.to.name,
      danger,
      cause: own.toSorted((a, b) => b.danger - a.danger)[0]?.cause ?? null,
      grade: danger >= DEADLY ? 'deadly' : danger >= RISKY ? 'risky' : null,
      isUnknown: bar !== undefined && index >= bar.legIndex,
      encounters: sum(own.map(({ encounters }) => encounters)),
      food: sum(runsOut.food.legs.filter(isOwn).map(({ chance }) => chance)),
      water: sum(runsOut.water.legs.filter(isOwn).map(({ chance }) => chance)),
      from,
      to,
      lines: joined(own.flatMap((leg) => lineAhead(campaign, leg.index))),
      middle: pointAtMiles(campaign, (from + to) / 2),
    };
  });
}
