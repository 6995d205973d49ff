import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '#shared/core';
import type { Campaign } from '#shared/model';
import { dayAndDate } from '#shared/rules/time';
import { type Forecast, planOf } from '#shared/views/forecast';
import { Panel, Text, seen } from '../ui';
import styles from './Forecast.module.css';
import { isMissed, verdictOf } from './words';

interface Props {
  title: string;
  campaign: Campaign;
  forecast: Forecast | undefined;
  /** What would change it. */
  children: ReactNode;
}

/** The forecast in a sentence or two, to be taken in at a glance. */
export function Verdict({ title, campaign, forecast, children }: Props): ReactNode {
  const verdict = forecast && verdictOf(campaign, forecast);
  const { unpaidLeg, stuck, closed } = planOf(campaign);
  const unpaid = campaign.legs[unpaidLeg ?? -1];
  return (
    <Panel title={title} aria-label="Verdict" tone={verdict?.tone ?? 'accent'} className={styles.verdict}>
      <div>
        <p className={styles.lead}>{verdict?.lead ?? 'Playing the journey…'}</p>
        <p>{verdict?.rest}</p>
      </div>
      {stuck && (
        <Text as="p" tone="warn">
          {stuck.cause !== 'closed' && `${campaign.groupName} cannot finish this route: `}
          {stuck.reason}
        </Text>
      )}
      {closed && (
        <Text as="p" tone="warn">
          {closed.reason}
        </Text>
      )}
      {unpaid && !stuck && (
        <Text as="p" tone="warn">
          The purse will not meet the fare on {unpaid.name}, so they go without that transport.
        </Text>
      )}
      {forecast?.deadlines.map(({ id, text, at, chance }) => (
        <p key={id} className={styles.deadline} title={text}>
          <AlarmClock size={15} role="img" aria-label="Deadline" />
          <Text strong tone={isMissed({ chance }) ? 'bad' : undefined}>
            {seen(chance)} in time for {dayAndDate(campaign.calendar, at)}, {formatTime(at)}
          </Text>
          <span className="oneLine" dir="auto">
            {text}
          </span>
        </p>
      ))}
      {children}
    </Panel>
  );
}
