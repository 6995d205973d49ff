import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { Activity } from '#shared/model';
import {
  adviceOf,
  adviceOnMontage,
  adviceUntil,
  outlookOfStop,
  type StayAdvice,
} from '#shared/views/forecast';
import { useCampaign } from '../store';
import { Notice, Text } from '../ui';

// Each plays the stay on a copy, which is too much for a selector.

function Advice({ cost, warnings }: StayAdvice): ReactNode {
  return (
    <>
      {cost && <Text tone="soft">{cost}</Text>}
      {warnings.length > 0 && <Notice tone="warn">{warnings.join(' ')}</Notice>}
    </>
  );
}

/** What passing the time until then would cost, and what would give out. */
export function TimeAdvice({ until, activity }: { until: number; activity: Activity }): ReactNode {
  const [campaign, end] = [useCampaign((whole) => whole), useDeferredValue(until)];
  return <Advice {...useMemo(() => adviceUntil(campaign, end, activity), [campaign, end, activity])} />;
}

/** The same for the nights that are planned at the end of a leg. */
export function StopAdvice({ index }: { index: number }): ReactNode {
  const campaign = useCampaign((whole) => whole);
  return <Advice {...useMemo(() => adviceOf(outlookOfStop(campaign, index)), [campaign, index])} />;
}

/** The same for a montage of so many days or, with a `legId`, to the end of that leg. */
export function MontageAdvice({ days, legId }: { days: number; legId: string | null }): ReactNode {
  const [campaign, span] = [useCampaign((whole) => whole), useDeferredValue(days)];
  const advice = useMemo(
    () => adviceOnMontage(campaign, legId === null ? { days: span } : { toEndOfLeg: legId }),
    [campaign, span, legId],
  );
  return <Advice {...advice} />;
}
