import { Skull, TriangleAlert } from 'lucide-react';
import { createContext, type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Campaign } from '#shared/model';
import { barToForecast, type Forecast } from '#shared/views/forecast';
import { type Danger, dangersOf } from '#shared/views/routes';
import { forecastAll } from '../pool';
import { useOpenCampaign } from '../store';
import { percent } from '../ui';

/** The Forecast screen's dice, and enough runs for a colour. Whatever else needs the pool goes first. */
const SAMPLING = { seed: 1, runs: 1000, weight: 0.25 };
/** A GM who is pressing on day after day is not kept waiting by it. */
const SETTLE_MS = 600;

export const DANGER_LOOKS = {
  risky: { tone: 'warn', Icon: TriangleAlert },
  deadly: { tone: 'bad', Icon: Skull },
} as const;

export type Marked = Danger & { grade: keyof typeof DANGER_LOOKS };
const NONE: Marked[] = [];

/** The map and the strip share one forecast. */
export const Dangers = createContext(NONE);

export function describeDanger({ danger, cause }: Danger): string {
  return `${percent(danger)} chance of a death, mostly from ${cause}`;
}

function routeOf({ id, groupId, legs }: Campaign): string {
  return [id, groupId, ...legs.map((leg) => leg.id)].join();
}

/** The sections ahead on which someone may well die. While the route is the same, the last forecast stands until the next. */
function useDangers(): Marked[] {
  const campaign = useOpenCampaign();
  const [latest, setLatest] = useState<{ of: Campaign; forecast: Forecast }>();
  useEffect(() => {
    if (!campaign || barToForecast(campaign) !== null) return undefined;
    const work = new AbortController();
    const timer = setTimeout(() => {
      forecastAll([campaign], { ...SAMPLING, signal: work.signal }).then(
        ([forecast]) => forecast && setLatest({ of: campaign, forecast }),
        // The route is then left plain. The Forecast screen reports a failure.
        () => undefined,
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [campaign]);
  return useMemo(() => {
    if (!campaign || !latest || routeOf(campaign) !== routeOf(latest.of) || barToForecast(campaign) !== null)
      return NONE;
    return dangersOf(campaign, latest.forecast).filter((danger): danger is Marked => danger.grade !== null);
  }, [campaign, latest]);
}

export function WithDangers({ children }: { children: ReactNode }): ReactNode {
  return <Dangers value={useDangers()}>{children}</Dangers>;
}
