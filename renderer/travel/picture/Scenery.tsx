import { memo, type ReactNode } from 'react';
import type { Terrain } from '#shared/model';
import styles from './Picture.module.css';

/** Each shape stands on the origin, and is `span` wide. A terrain's shapes take turns. */
const SHAPES: Record<Terrain, { span: number; paths: string[] }> = {
  road: {
    span: 26,
    paths: [
      'M0 0V-10M0-10C-10-10-9-25 0-25S10-10 0-10Z',
      'M-11 0V-8M0 0V-8M11 0V-8M-13-6H13M-13-3H13',
      'M-8 0V-10L0-17L8-10V0ZM-2 0V-6H2V0',
      'M0 0V-19M0-18H8L11-15L8-12H0Z',
    ],
  },
  open: {
    span: 20,
    paths: [
      'M0 0V-10M-2 0Q-3-5-7-7M2 0Q3-5 7-7',
      'M0 0V-19M0-9L-4-13M0-9L4-13M0-13L-4-17M0-13L4-17',
      'M-9 0Q-8-12 0-12T9 0Z',
    ],
  },
  forest: {
    span: 15,
    paths: [
      'M0 0V-5M-9-5L-4-14H-7L-2-22H-4L0-31L4-22H2L7-14H4L9-5Z',
      'M0 0V-8M0-8C-12-7-11-18-6-19C-6-28 6-28 6-19C11-18 12-7 0-8Z',
      'M0 0V-4M-8-4L-3-13H-5L0-24L5-13H3L8-4Z',
    ],
  },
  hills: {
    span: 28,
    paths: ['M-22 0C-12-5-10-22 0-22S12-5 22 0ZM5-15L8-9M10-12L12-7', 'M-20 0C-11-3-8-14 0-14S11-3 20 0Z'],
  },
  desert: {
    span: 30,
    paths: [
      'M-21 0Q-8-3 2-14Q10-4 21 0ZM2-14Q-1-6 5 0',
      'M0 0V-21M0-7Q-6-7-6-15M0-10Q6-10 6-17',
      'M-18 0Q-6-2 3-9Q9-3 18 0Z',
    ],
  },
  mountains: {
    span: 25,
    paths: ['M-21 0L0-40L21 0ZM-7-27L-3-23L0-28L3-23L7-27', 'M-18 0L-6-21L-2-17L4-29L18 0ZM4-29L5-15L9-8'],
  },
  swamp: {
    span: 19,
    paths: [
      'M0 0V-14M-1.5-14V-21H1.5V-14ZM-2 0Q-3-8-8-12M2 0Q3-7 7-10',
      'M-8-2H8M-4-5H4M0-5V-10M-2-5L-5-9M2-5L5-9',
      'M0 0Q2-10-1-17L-6-24M0-13L7-19V-25M7-19L10-17M-3-20V-27',
    ],
  },
  jungle: {
    span: 17,
    paths: [
      'M0 0Q3-12 0-23M0-23Q-7-28-12-20M0-23Q7-28 12-20M0-23Q-4-32-9-29M0-23Q4-32 9-29M0-23Q-6-21-7-14M0-23Q6-21 7-14',
      'M0 0Q-2-9-9-11Q-9-3 0 0Q2-9 9-11Q9-3 0 0Q-5-9 0-17Q5-9 0 0Z',
      'M0 0V-18M-11-18C-13-29 13-29 11-18ZM-7-18V-9M6-18V-12',
    ],
  },
  tundra: {
    span: 26,
    paths: [
      'M-17 0Q-9-2-3-8Q6-8 17 0ZM-3-8Q-3-3 3-2',
      'M0-8V-22M-6-11.5L6-18.5M-6-18.5L6-11.5M-9 0H9',
      'M-7 0L-5-7L2-9L7-4L6 0ZM11 0V-4M13 0L15-4',
    ],
  },
  river: {
    span: 26,
    paths: [
      'M-12-3q6-4 12 0t12 0M-8-9q4-3 8 0t8 0',
      'M-3 0V-17M0 0Q1-8 6-12M-6 0Q-7-6-11-9',
      'M-8-9Q0-16 7-9Q0-3-8-9ZM7-9L12-13V-5Z',
    ],
  },
  sea: {
    span: 30,
    paths: [
      'M-15 0Q-9-2-6-9Q-2-17 6-13Q0-12 2-6Q5 0 15 0Z',
      'M-12-3q3-5 6 0q3-5 6 0q3-5 6 0q3-5 6 0M-6-22q3-4 6 0q3-4 6 0',
      'M-10-6H10L6 0H-6ZM0-6V-26L10-10H0M-3-21L-9-10H-3Z',
    ],
  },
  water: {
    span: 24,
    paths: ['M-12-3q3-5 6 0q3-5 6 0q3-5 6 0q3-5 6 0', 'M-9-4q3-4 6 0q3-4 6 0q3-4 6 0M-5-12q3-4 6 0q3-4 6 0'],
  },
};

/** Uneven sizes, so that a range does not look stamped. */
const SIZES = [0.95, 0.78, 1.08, 0.86, 1, 0.72, 0.92];

interface SceneryProps {
  terrain: Terrain;
  from: number;
  to: number;
  ground: number;
}

/** A leg's country, drawn standing on the road. */
export const Scenery = memo(function Scenery({ terrain, from, to, ground }: SceneryProps): ReactNode {
  const { span, paths } = SHAPES[terrain];
  const room = to - from - 16;
  const count = Math.max(1, Math.floor(room / span));
  const squeeze = Math.min(1, (to - from) / (span * 1.7));
  return (
    <g className={styles.scenery}>
      {Array.from({ length: count }, (_, index) => (
        <path
          key={index}
          d={paths[index % paths.length]}
          transform={`translate(${from + 8 + ((index + 0.5) * room) / count} ${ground}) scale(${squeeze * (SIZES[index % SIZES.length] ?? 1)})`}
        />
      ))}
    </g>
  );
});
