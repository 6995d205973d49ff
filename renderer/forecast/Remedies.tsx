import type { ReactNode } from 'react';
import { dayOf } from '#shared/core';
import { isSafe, likelyDayOf, priceInWords, type Remedy, chanceAllLive } from '#shared/views/forecast';
import { Button, Text, toast, seen } from '../ui';
import { act } from '../widgets';
import styles from './Forecast.module.css';
import type { Search } from './useAdvice';

function outcomeOf(remedy: Remedy): string {
  const { forecast, needsSeller } = remedy;
  const day = likelyDayOf(forecast);
  return [
    `The chance that everyone arrives${day === null ? '' : `, about day ${day},`}${forecast.laterDeath > 0 ? ' and lives' : ''} is then ${seen(chanceAllLive(forecast))}`,
    priceInWords(remedy),
    needsSeller && 'No market here has it all, so someone must have it to sell',
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}. `)
    .join('');
}

function Offer({ lead, remedy }: { lead: string; remedy: Remedy }): ReactNode {
  const { name, command, lacking, forecast, isTooLate } = remedy;
  return (
    <div className={styles.remedy}>
      <div>
        <p>
          {lead} <strong>{name}.</strong>
        </p>
        <Text as="p" tone="soft" size="small">
          {outcomeOf(remedy)}
          {forecast.deadlines.map(({ id, at, chance }) => (
            <Text key={id} size="small" tone={isTooLate ? 'bad' : 'soft'} strong={isTooLate}>
              In time for day {dayOf(at)}: {seen(chance)}.{' '}
            </Text>
          ))}
        </Text>
      </div>
      {lacking === 0 && (
        <Button
          variant="primary"
          size="small"
          aria-label={`Do it: ${name}`}
          onPress={() => act(command) && toast(`Decided: ${name}`)}
        >
          Do it
        </Button>
      )}
    </div>
  );
}

/** What would make an unsafe trip safe, or come nearest. */
export function Remedies({ search: { state, advice } }: { search: Search }): ReactNode {
  if (state !== 'done')
    return state === 'running' && <p className={styles.remedy}>Trying what would change that…</p>;
  if (!advice) return null;
  const { best, fallback } = advice;
  if (!best)
    return <p className={styles.remedy}>No purchase, rest or other way that was tried makes it any safer.</p>;
  return (
    <>
      <Offer
        lead={isSafe(best.forecast) ? 'To make it safe:' : 'Nothing tried makes it safe. This helps most:'}
        remedy={best}
      />
      {fallback && (
        <Offer
          lead={best.lacking > 0 ? 'Within the purse:' : 'The best that keeps the deadline:'}
          remedy={fallback}
        />
      )}
    </>
  );
}
