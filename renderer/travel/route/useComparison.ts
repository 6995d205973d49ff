import { useEffect, useMemo, useState } from 'react';
import type { Campaign } from '#shared/model';
import type { Command } from '#shared/play';
import type { RouteChoice } from '#shared/rules/routes';
import { type Forecast, precisionOf } from '#shared/views/forecast';
import { deadlineAtStake, type Merit, meritsOf, type Prospect, prospectOf } from '#shared/views/routes';
import { useForecasts } from '../../pool';
import { afterPaint } from '../../ui';

/** 2,500 runs fix even a chance of a half to two points. Most chances take far fewer. */
export const COMPARING = { seed: 1, runs: 2500, margin: 0.02, skipsRations: true };

/** A command that chooses a way, with its whole route where that is known already. */
export interface Offer {
  command: Command;
  route?: RouteChoice;
}

export interface Outlook extends Prospect {
  forecast: Forecast | undefined;
  merits: Merit[];
}

export interface Comparison {
  /** In the offers' order. One that cannot be forecast has none. */
  outlooks: (Outlook | undefined)[];
  deadline?: Forecast['deadlines'][number];
  /** The largest sampling error so far, once every way has its first estimate. */
  margin: number | undefined;
  isRunning: boolean;
  hasFailed: boolean;
}

/** Each takes a search for a route, so they wait until the choice is drawn, and a click or key may come between them. */
function useProspects(
  campaign: Campaign | undefined,
  offers: readonly Offer[],
): (Prospect | undefined)[] | undefined {
  const [made, setMade] = useState<{
    campaign: typeof campaign;
    offers: typeof offers;
    all: (Prospect | undefined)[];
  }>();
  useEffect(() => {
    const all: (Prospect | undefined)[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = offers.length > 0 ? afterPaint(makeNext) : undefined;
    function makeNext(): void {
      const { command, route } = offers[all.length] as Offer;
      all.push(campaign && prospectOf(campaign, command, route));
      if (all.length < offers.length) timer = setTimeout(makeNext);
      else setMade({ campaign, offers, all });
    }
    return () => {
      cancel?.();
      clearTimeout(timer);
    };
  }, [campaign, offers]);
  return made?.offers === offers && made.campaign === campaign ? made.all : undefined;
}

/** How sure the figures are, for so many choices. */
export function samplingOf(
  { forecasts, isRunning, hasFailed }: ReturnType<typeof useForecasts>,
  choices: number,
  precision = precisionOf,
): Pick<Comparison, 'margin' | 'isRunning' | 'hasFailed'> {
  const estimates = forecasts.filter((forecast) => forecast !== undefined);
  const hasAll = choices > 0 && estimates.length === choices;
  return { margin: hasAll ? Math.max(...estimates.map(precision)) : undefined, isRunning, hasFailed };
}

/** Forecasts each of the ways on offer, on the same dice. */
export function useComparison(campaign: Campaign | undefined, offers: readonly Offer[]): Comparison {
  const prospects = useProspects(campaign, offers);
  const open = useMemo(() => prospects?.filter((prospect) => prospect !== undefined) ?? [], [prospects]);
  const campaigns = useMemo(() => open.map((prospect) => prospect.campaign), [open]);
  const odds = useForecasts(campaigns, COMPARING);
  const { forecasts, isRunning, hasFailed } = odds;
  const merits = meritsOf(open, isRunning || hasFailed ? [] : forecasts);
  return {
    outlooks: (prospects ?? []).map((prospect) => {
      if (!prospect) return undefined;
      const index = open.indexOf(prospect);
      return { ...prospect, forecast: forecasts[index], merits: merits[index] ?? [] };
    }),
    deadline: deadlineAtStake(forecasts.filter((forecast) => forecast !== undefined)),
    ...samplingOf(odds, open.length),
    isRunning: offers.length > 0 && (!prospects || isRunning),
  };
}
