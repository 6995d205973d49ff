import type { Campaign } from '#shared/model';
import type { Band } from '#shared/rules/encounters';
import { fightOdds, type FightOdds } from '#shared/views/forecast';

export interface OddsJob {
  id: number;
  battlefield: Campaign;
  bands: Band[];
}

export interface OddsAnswer {
  id: number;
  odds: FightOdds;
}

addEventListener('message', ({ data: { id, battlefield, bands } }: MessageEvent<OddsJob>) =>
  postMessage({ id, odds: fightOdds(battlefield, bands) } satisfies OddsAnswer),
);
