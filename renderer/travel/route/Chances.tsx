import type { ReactNode } from 'react';
import { counted, dayOf, formatTime, titled } from '#shared/core';
import { formatCoins } from '#shared/rules/supplies';
import { barrierOf, type Forecast } from '#shared/views/forecast';
import type { Merit } from '#shared/views/routes';
import { Badge, percent, Reserved, type Tone } from '../../ui';
import styles from './Chances.module.css';
import type { Comparison, Outlook } from './useComparison';

// Each of these keeps its room from the start, so that no row moves as the figures come in.

const MERIT_TONES: Record<Merit, Tone> = { quickest: 'info', safest: 'good', cheapest: 'neutral' };
const SLIGHT = 0.01;
const GRAVE = 0.5;

export function Merits({ outlook }: { outlook: Outlook | undefined }): ReactNode {
  return (
    <span className={styles.merits}>
      {outlook?.merits.map((merit) => (
        <Badge
          key={merit}
          tone={MERIT_TONES[merit]}
          title={
            merit === 'cheapest'
              ? `About ${formatCoins(outlook.cost)} in fares, inns, wages and food`
              : undefined
          }
        >
          {titled(merit)}
        </Badge>
      ))}
    </span>
  );
}

function Chance({ of, children }: { of: number; children: string }): ReactNode {
  return (
    <span data-grave={of >= GRAVE || undefined}>
      <b>{of < SLIGHT ? '<1%' : percent(Math.min(of, 1 - SLIGHT / 2))}</b> {children}{' '}
    </span>
  );
}

function Harms({ forecast }: { forecast: Forecast }): ReactNode {
  return (
    <>
      <Chance of={forecast.risks.illness.chance}>ill</Chance>
      <Chance of={forecast.risks.death.chance}>a death</Chance>
    </>
  );
}

/** "31% ill, 4% a death, 9% hungry", for choices that take the same time. */
export function Risks({ forecast }: { forecast: Forecast | undefined }): ReactNode {
  const hungry = forecast?.runsOut.food.chance ?? 0;
  return (
    <span className={styles.chances} data-wide aria-live="off">
      {forecast && <Harms forecast={forecast} />}
      {hungry >= SLIGHT && <Chance of={hungry}>run out of food</Chance>}
    </span>
  );
}

/** "31% ill, 4% a death, <1% late". */
export function Chances({
  outlook,
  deadline,
}: {
  outlook: Outlook | undefined;
  deadline: Comparison['deadline'];
}): ReactNode {
  const forecast = outlook?.forecast;
  const late = 1 - (forecast?.deadlines.find(({ id }) => id === deadline?.id)?.chance ?? NaN);
  const stranded = forecast?.endings.capped ?? 0;
  return (
    <span className={styles.chances} aria-live="off">
      {forecast && (
        <>
          {/* A way that is never taken kills nobody, which does not make it safe. */}
          {!barrierOf(forecast) && <Harms forecast={forecast} />}
          {stranded >= SLIGHT && !(late > 2 * stranded) ? (
            <Chance of={stranded}>stuck</Chance>
          ) : (
            late >= 0 && <Chance of={late}>late</Chance>
          )}
        </>
      )}
    </span>
  );
}

type Sampled = Omit<Comparison, 'outlooks'>;

function precisionInWords({ margin, isRunning, hasFailed }: Sampled): string {
  if (hasFailed) return 'The chances could not be worked out.';
  if (margin === undefined) return isRunning ? 'Working out the chances…' : '';
  const points = counted(Math.ceil(margin * 100), 'point');
  return isRunning ? `Chances are within ${points} so far…` : `Chances are right to within ${points}.`;
}

/** How sure the figures are, how far they reach if that is not plain, and which deadline they mean. */
export function Precision({ comparison, reach }: { comparison: Sampled; reach?: string }): ReactNode {
  const { deadline, margin } = comparison;
  const rest = [reach, deadline && `Deadline: day ${dayOf(deadline.at)}, ${formatTime(deadline.at)}.`]
    .filter(Boolean)
    .join(' ');
  const longest = precisionInWords({ ...comparison, margin: 0.1, isRunning: false, hasFailed: false });
  return (
    <p className={styles.precision} title={deadline?.text} aria-live="off">
      <Reserved longest={`${longest} ${reach ?? ''} Deadline: day 100, 00:00.`}>
        {precisionInWords(comparison)} {margin !== undefined && rest}
      </Reserved>
    </p>
  );
}
