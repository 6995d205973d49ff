import { Bell } from 'lucide-react';
import { Fragment, type KeyboardEvent, type ReactNode } from 'react';
import { MOON_QUARTERS, type Calendar, type Moon } from '#shared/model';
import { type MonthRun, phaseOn, turnOn, weekdayOn } from '#shared/rules/time';
import { MoonFace } from '../../widgets';
import styles from './Calendar.module.css';

const WIDEST_WEEK = 12;
const MOONS_IN_A_DAY = 2;

/** What a day's square says besides its number. */
export interface Square {
  /** All of it, for a screen reader. */
  label: string;
  lines: (string | undefined)[];
  reminders: string[];
}

interface MonthGridProps {
  calendar: Calendar;
  runs: MonthRun[];
  /** Both are days of the campaign. */
  today: number;
  chosen: number;
  squareOf: (day: number) => Square;
  onChoose: (day: number) => void;
}

/** The arrow keys go to the next day, or to the nearest in the row above or below. */
function moveByArrow(event: KeyboardEvent<HTMLButtonElement>): void {
  const from = event.currentTarget;
  const days = [...(from.parentElement?.querySelectorAll('button') ?? [])];
  const at = days.indexOf(from);
  if (!event.key.startsWith('Arrow')) return;
  const isBack = event.key === 'ArrowLeft' || event.key === 'ArrowUp';
  const isSideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
  const ahead = isBack ? days.slice(0, at).reverse() : days.slice(at + 1);
  const top = ahead.find((day) => day.offsetTop !== from.offsetTop)?.offsetTop;
  const away = (day: HTMLElement): number => Math.abs(day.offsetLeft - from.offsetLeft);
  const [next] = isSideways
    ? ahead
    : ahead.filter((day) => day.offsetTop === top).sort((a, b) => away(a) - away(b));
  event.preventDefault();
  next?.focus();
  next?.click();
}

/** Days in their weeks. A festival has a row to itself. */
export function MonthGrid({ calendar, runs, today, chosen, squareOf, onChoose }: MonthGridProps): ReactNode {
  const weekdays = calendar.weekdays.length <= WIDEST_WEEK ? calendar.weekdays : [];
  const isOnPage = runs.some(({ first, length }) => chosen >= first && chosen < first + length);
  const tabStop = isOnPage ? chosen : runs[0]?.first;

  function square({ month, first, length }: MonthRun, day: number): ReactNode {
    const { label, lines, reminders } = squareOf(day);
    const weekday = weekdays.length > 0 ? weekdayOn(calendar, day) : null;
    const isNamed = month.isFestival && length === 1;
    const isBar = isNamed && weekday === null;
    const moons = calendar.moons.filter((moon) => MOON_QUARTERS.some((each) => each === phaseOn(moon, day)));
    const faceOf = (moon: Moon): ReactNode => <MoonFace key={moon.id} turn={turnOn(moon, day)} size={12} />;
    return (
      <button
        key={day}
        type="button"
        style={{ gridColumn: isBar ? '1 / -1' : weekday === null ? undefined : weekday + 1 }}
        tabIndex={day === tabStop ? 0 : -1}
        title={label}
        aria-label={label}
        aria-current={day === today ? 'date' : undefined}
        aria-pressed={day === chosen}
        data-past={day < today || undefined}
        data-bar={isBar || undefined}
        onClick={() => onChoose(day)}
        onKeyDown={moveByArrow}
      >
        <b>
          <span dir="auto">{isNamed ? month.name : day - first + (month.firstNumber ?? 1)}</span>
          {calendar.moons.length === 1 && moons.map(faceOf)}
        </b>
        {calendar.moons.length > 1 &&
          moons.slice(0, MOONS_IN_A_DAY).map((moon) => (
            <small key={moon.id} dir="auto">
              {faceOf(moon)} {moon.name}
            </small>
          ))}
        {lines.map(
          (line, index) =>
            line && (
              <small key={index} dir="auto">
                {line}
              </small>
            ),
        )}
        {reminders.length > 0 && (
          <small data-reminder>
            <Bell size={10} aria-hidden />{' '}
            {reminders.length > 1 ? `${reminders.length} reminders` : reminders[0]}
          </small>
        )}
      </button>
    );
  }

  return (
    <div
      role="group"
      aria-label="Days of the month"
      className={styles.month}
      style={{ gridTemplateColumns: `repeat(${weekdays.length || 10}, minmax(0, 1fr))` }}
    >
      {weekdays.map((name, index) => (
        <span key={index} title={name} className={styles.weekday}>
          {name}
        </span>
      ))}
      {runs.map((run, index) => {
        const isLong = ({ month, length }: MonthRun): boolean => month.isFestival === true && length > 1;
        const before = runs[index - 1];
        const isHeaded = isLong(run) || (before && isLong(before) && !run.month.isFestival);
        return (
          <Fragment key={run.first}>
            {isHeaded && <span className={styles.festival}>{run.month.name}</span>}
            {Array.from({ length: run.length }, (_, passed) => square(run, run.first + passed))}
          </Fragment>
        );
      })}
    </div>
  );
}
