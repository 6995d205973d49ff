import { Skull, TriangleAlert } from 'lucide-react';
import { createContext, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Campaign } from '#shared/model';
import { barToForecast, type Forecast } from '#shared/views/forecast';
import { type Danger, dangersOf } from '#shared/views/routes';
import { forecastAll } from '../pool';
import { useOpenCampaign } from '../store';
import { percent } from '../ui';

/** A rough answer at once, and then a fair one that lets other work go first. The seed is the Forecast screen's. */
const SAMPLINGS = [
  { seed: 1, runs: 100, weight: 2 },
  { seed: 1, runs: 1000, weight: 0.25 },
];
/** A new route is coloured soon. On the same route it waits for a lull, so as not to slow a GM who is pressing on. */
const WAIT_MS = { newRoute: 600, sameRoute: 5000 };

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
  const begunFor = useRef<string>(undefined);
  useEffect(() => {
    if (!campaign || barToForecast(campaign) !== null) return undefined;
    const work = new AbortController();
    async function sharpen(of: Campaign): Promise<void> {
      begunFor.current = routeOf(of);
      for (const sampling of SAMPLINGS) {
        const [forecast] = await forecastAll([of], { ...sampling, signal: work.signal });
        if (forecast) setLatest({ of, forecast });
      }
    }
    const wait = begunFor.current === routeOf(campaign) ? WAIT_MS.sameRoute : WAIT_MS.newRoute;
    // A failure leaves the route plain. The Forecast screen reports it.
    const timer = setTimeout(() => void sharpen(campaign).catch(() => undefined), wait);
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
