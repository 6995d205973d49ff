import { Bell, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf, timeOn } from '#shared/core';
import { dateOf, daysInMonth, formatDate, seasonOf, weekdayOn } from '#shared/rules/time';
import { useCampaign } from '../../store';
import { IconButton, Panel } from '../../ui';
import styles from './Calendar.module.css';

const WIDEST_WEEK = 12;

interface MonthProps {
  /** Both are days of the campaign. */
  today: number;
  chosen: number;
  onChoose: (day: number) => void;
}

/** A month at a glance. Pressing a day picks it for a reminder. */
export function Month({ today, chosen, onChoose }: MonthProps): ReactNode {
  const { calendar, reminders } = useCampaign(({ calendar, reminders }) => ({ calendar, reminders }));
  const [paged, setPaged] = useState<number>();
  const shown = paged ?? today;
  const { year, month, day } = dateOf(calendar, timeOn(shown, 0));
  const first = shown - day + 1;
  const length = daysInMonth(calendar, year, month);
  const weekdays = calendar.weekdays.length <= WIDEST_WEEK ? calendar.weekdays : [];
  const week = weekdays.length || 10;
  const column = weekdays.length > 0 ? (weekdayOn(calendar, first) ?? 0) : 0;
  const reminded = new Set(reminders.map(({ at }) => dayOf(at)));
  return (
    <Panel
      title={`${calendar.months[month]?.name} ${year} ${calendar.era}`}
      subtitle={seasonOf(calendar, timeOn(shown, 0)).name}
      actions={
        <>
          <IconButton
            icon={ChevronLeft}
            label="Previous month"
            repeats
            isDisabled={first <= 1}
            onPress={() => setPaged(first - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label="Next month"
            repeats
            onPress={() => setPaged(first + length)}
          />
        </>
      }
    >
      <div className={styles.month} style={{ gridTemplateColumns: `repeat(${week}, minmax(0, 1fr))` }}>
        {weekdays.map((name, index) => (
          <abbr key={index} title={name}>
            {name.slice(0, 3)}
          </abbr>
        ))}
        {Array.from({ length }, (_, index) => first + index).map((each, index) => (
          <button
            key={each}
            type="button"
            style={index === 0 ? { gridColumnStart: column + 1 } : undefined}
            disabled={each < today}
            aria-label={
              each < 1
                ? undefined
                : `${formatDate(calendar, timeOn(each, 0))}, day ${each}${reminded.has(each) ? ', with a reminder' : ''}`
            }
            aria-current={each === today ? 'date' : undefined}
            aria-pressed={each === chosen}
            onClick={() => onChoose(each)}
          >
            {index + 1}
            {reminded.has(each) && <Bell size={10} aria-hidden />}
          </button>
        ))}
      </div>
    </Panel>
  );
}
