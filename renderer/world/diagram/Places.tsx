import { memo, type ReactNode } from 'react';
import { PLACE_LOOKS } from '../../widgets';
import type { Chart } from './chart';
import styles from './Diagram.module.css';
import type { Drawing } from './drawing';

/** Every place as a dot, which shows where there is no room for its emblem. It is in miles, like `FarWays`. */
export const Dots = memo(function Dots({ chart }: { chart: Chart }): ReactNode {
  return (
    <path
      className={styles.dots}
      d={[...chart.spots.values()].map(({ at }) => `M${at.x} ${at.y}h0`).join('')}
    />
  );
});

interface BadgesProps {
  drawing: Drawing;
  known: ReadonlySet<string>;
  selectedId: string | undefined;
  /** The end of the route in view. */
  goalId: string | undefined;
  isDraggable: boolean;
}

export function Badges({ drawing, known, selectedId, goalId, isDraggable }: BadgesProps): ReactNode {
  return drawing.badges.map(({ spot: { place }, at, side }) => {
    const { icon: Icon, label } = PLACE_LOOKS[place.kind];
    return (
      <button
        key={place.id}
        type="button"
        tabIndex={-1}
        className={styles.badge}
        style={{ left: at.x, top: at.y }}
        title={`${place.name}: ${label.toLowerCase()}${known.has(place.id) ? '' : ', not known to the players'}`}
        aria-label={place.name}
        aria-current={place.id === selectedId}
        data-list="places"
        data-id={place.id}
        data-draggable={isDraggable || undefined}
        data-goal={place.id === goalId || undefined}
        data-unknown={!known.has(place.id) || undefined}
      >
        <Icon size={15} aria-hidden />
        {side && (
          <span className={styles.name} data-side={side} dir="auto">
            {place.name}
          </span>
        )}
      </button>
    );
  });
}
