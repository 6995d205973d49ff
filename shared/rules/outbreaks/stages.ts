import { byId, dayOf, peek } from '../../core';
import {
  type Campaign,
  type Disease,
  type Outbreak,
  type OutbreakFigures,
  type OutbreakStage,
} from '../../model';
import { nextDawn } from '../time';

export const USUAL_OUTBREAK: OutbreakFigures = {
  brewing: { days: 7, exposure: 5 },
  spreading: { days: 7, exposure: 15 },
  raging: { days: 14, exposure: 30 },
  waning: { days: 14, exposure: 10 },
  carriedOneIn: 20,
  startedOneIn: 6,
  sparedDays: 365,
};

export function outbreakFigures(disease: Disease | undefined): OutbreakFigures {
  return disease?.outbreak ?? USUAL_OUTBREAK;
}

export function figuresOf(
  diseases: readonly Disease[],
  { diseaseId }: Pick<Outbreak, 'diseaseId'>,
): OutbreakFigures {
  return outbreakFigures(byId(diseases, diseaseId));
}

type ActiveOutbreak = Outbreak & { stage: OutbreakStage };

/** People are ill of it there now. */
export function isActive(outbreak: Outbreak): outbreak is ActiveOutbreak {
  return outbreak.stage !== 'coming' && outbreak.stage !== 'over';
}

/** Anyone who comes there can see it. */
export function isShowing(outbreak: Outbreak): outbreak is ActiveOutbreak {
  return isActive(outbreak) && outbreak.stage !== 'brewing';
}

export function isCarriedOn({ stage }: Outbreak): boolean {
  return stage === 'spreading' || stage === 'raging';
}

/** An outbreak's day runs from dawn to dawn. This is the number of the one in progress. */
export function outbreakDay(campaign: Campaign): number {
  return dayOf(nextDawn(campaign)) - 1;
}

export type OutbreakKey = Pick<Outbreak, 'placeId' | 'diseaseId'>;

export function isSameOutbreak(a: OutbreakKey, b: OutbreakKey): boolean {
  return a.placeId === b.placeId && a.diseaseId === b.diseaseId;
}

export function keyOfOutbreak({ placeId, diseaseId }: OutbreakKey): string {
  return JSON.stringify([placeId, diseaseId]);
}

const WORST_FIRST: Outbreak['stage'][] = ['raging', 'spreading', 'brewing', 'waning', 'coming', 'over'];

export function bySeverity(a: Outbreak, b: Outbreak): number {
  return WORST_FIRST.indexOf(a.stage) - WORST_FIRST.indexOf(b.stage);
}

/** An outbreak with the whole of a stage before it. */
export function atStage(
  diseases: readonly Disease[],
  key: OutbreakKey,
  stage: OutbreakStage | 'over',
  today: number,
): Outbreak {
  const figures = figuresOf(diseases, key);
  const days = stage === 'over' ? figures.sparedDays : figures[stage].days;
  return { placeId: key.placeId, diseaseId: key.diseaseId, stage, until: today + days };
}

const NONE: readonly Outbreak[] = [];

/** With any that are coming or over. */
export function outbreaksAt(
  { outbreaks }: Pick<Campaign, 'outbreaks'>,
  placeId: string,
): readonly Outbreak[] {
  return outbreaks.length === 0 ? NONE : peek(outbreaks).filter((outbreak) => outbreak.placeId === placeId);
}
