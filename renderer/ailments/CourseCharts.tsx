import type { ReactNode } from 'react';
import { DAY, formatTime, HOUR, MINUTE } from '#shared/core';
import { type Character, LETHAL_EXHAUSTION } from '#shared/model';
import { LineChart } from '../ui';
import styles from './Ailments.module.css';

type Course = Character['course'];

/** Freezing water runs its course in minutes and a fever in days, so the axis follows the span. */
function axisFor(span: number): { x: (at: number) => number; formatX: (x: number) => string } {
  if (span >= 2 * DAY) return { x: (at) => at / DAY + 1, formatX: (day) => `Day ${Math.floor(day)}` };
  const unit = span >= 3 * HOUR ? HOUR : MINUTE;
  return { x: (at) => at / unit, formatX: (x) => formatTime(Math.round((x * unit) / MINUTE) * MINUTE) };
}

export function CourseCharts({ character, course }: { character: Character; course: Course }): ReactNode {
  const full = character.sheet.scores.endurance;
  const { x, formatX } = axisFor((course.at(-1)?.at ?? 0) - (course[0]?.at ?? 0));
  const measures = [
    {
      key: 'exhaustion',
      label: 'Exhaustion',
      well: 0,
      most: LETHAL_EXHAUSTION,
      colour: 'var(--accent-mark)',
    },
    { key: 'endurance', label: 'Endurance', well: full, most: full, colour: 'var(--info)' },
  ] as const;
  return (
    <div className={styles.charts}>
      {measures
        .filter(({ key, well }) => course.some((point) => point[key] !== well))
        .map(({ key, label, most, colour }) => {
          const values = course
            .map((point) => point[key])
            .filter((value, index, all) => value !== all[index - 1]);
          return (
            <LineChart
              key={key}
              label={`${character.name}’s ${label}: ${values.join(', ')}`}
              height={92}
              step
              yMax={most}
              formatX={formatX}
              series={[{ label, colour, points: course.map((point) => ({ x: x(point.at), y: point[key] })) }]}
            />
          );
        })}
    </div>
  );
}
