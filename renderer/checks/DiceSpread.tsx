import { type ReactNode, useMemo } from 'react';
import { DiceError, type DiceOdds, diceOdds } from '#shared/core/dice';
import { useKept } from '../store';
import { BarChart, formatPlain, Notice, NumberField, percent, Row, Stat } from '../ui';
import { barsOf, chanceOfAtLeast } from './spread';

function oddsOrReason(dice: string): DiceOdds | string {
  try {
    return diceOdds(dice);
  } catch (error) {
    if (error instanceof DiceError) return error.message;
    throw error;
  }
}

/** The exact odds of some dice. */
export function DiceSpread({ dice }: { dice: string }): ReactNode {
  const odds = useMemo(() => oddsOrReason(dice), [dice]);
  const [asked, setAsked] = useKept<number | null>('dice at least', null);
  if (typeof odds === 'string') return <Notice>{odds}</Notice>;
  const { min, max, mean, chances } = odds;
  const least = asked ?? Math.round(mean);
  return (
    <>
      <Row gap={5} align="start">
        <Stat label="Range" value={`${formatPlain(min)} to ${formatPlain(max)}`} />
        <Stat label="Average" value={formatPlain(mean)} />
        {chances.length > 0 && (
          <>
            <NumberField
              label="At least"
              allowsEmpty
              placeholder={String(least)}
              value={asked}
              onDraft={setAsked}
            />
            <Stat
              label={`${formatPlain(least)} or more`}
              value={percent(chanceOfAtLeast(chances, least), 2)}
            />
          </>
        )}
      </Row>
      {chances.length > 0 ? (
        <BarChart
          label={`The chance of each total of ${dice}`}
          height={190}
          bars={barsOf(chances, least)}
          formatY={(chance) => percent(chance, chance > 0 ? 1 : 0)}
        />
      ) : (
        <Notice>These dice can be rolled, but have too many totals to chart.</Notice>
      )}
    </>
  );
}
