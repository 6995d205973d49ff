import { useMemo } from 'react';
import { create } from 'zustand';
import { maySpread, type Span } from '#shared/views/forecast';
import { useTownOdds } from '../pool';
import { useCampaign } from '../store';

/** A smaller chance is not worth a mark. */
export const SLIGHT = 0.01;

const useAsked = create<{ span: Span | null }>(() => ({ span: null }));

export function showSpan(span: Span | null): void {
  useAsked.setState({ span });
}

/** How far ahead the GM has asked to see outbreaks, on every map alike. */
export function useSpan(): Span | null {
  const isAbroad = useCampaign(maySpread);
  return useAsked(({ span }) => (isAbroad ? span : null));
}

/** By place, for the span that is asked for. Where several diseases threaten one, it is the likeliest. */
export function useChances(): ReadonlyMap<string, number> {
  const span = useSpan();
  const towns = useTownOdds(span !== null)?.towns;
  return useMemo(() => {
    const chances = span && towns ? towns.map((town) => [town.placeId, town[span]] as const) : [];
    return new Map(chances.filter(([, chance]) => chance >= SLIGHT).sort(([, a], [, b]) => a - b));
  }, [span, towns]);
}
