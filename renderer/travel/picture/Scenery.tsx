import { memo, type ReactNode } from 'react';
import type { Terrain } from '#shared/model';
import { SCENERY } from '../../widgets';
import styles from './Picture.module.css';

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
  const { span, paths } = SCENERY[terrain];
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
