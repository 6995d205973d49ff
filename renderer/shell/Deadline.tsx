import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf, formatTime } from '#shared/core';
import type { Campaign } from '#shared/model';
import { nameOfReminder } from '#shared/rules/plots';
import { dayAndDate } from '#shared/rules/time';
import { countdown } from '#shared/wording';
import { useCampaign } from '../store';
import { goTo } from '../ui';
import styles from './Header.module.css';

function nextDeadline({ reminders, calendar, clock }: Campaign) {
  const next = reminders.find(({ isDeadline }) => isDeadline);
  return (
    next && {
      name: nameOfReminder(next),
      left: countdown(clock, next.at),
      title: `${formatTime(next.at)} on ${dayAndDate(calendar, next.at)}: ${next.text.slice(0, 500)}`,
      isNear: dayOf(next.at) - dayOf(clock) <= 1,
    }
  );
}

export function Deadline(): ReactNode {
  const deadline = useCampaign(nextDeadline);
  if (!deadline) return null;
  const { name, left, title, isNear } = deadline;
  return (
    <button
      type="button"
      className={styles.deadline}
      title={title}
      aria-label={`Deadline: ${name} ${left}`}
      data-tone={isNear ? 'warn' : undefined}
      onClick={() => goTo('travel', { tab: 'calendar' })}
    >
      <AlarmClock size={18} strokeWidth={1.75} aria-hidden />
      <span className={styles.detail} dir="auto">
        {name}
      </span>{' '}
      <b>{left}</b>
    </button>
  );
}
