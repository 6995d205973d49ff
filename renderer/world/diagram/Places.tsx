import { memo, type ReactNode } from 'react';
import { OutbreakMark, useStricken } from '../../outbreaks';
import { ChanceMark, useChances } from '../../spread';
import { PLACE_LOOKS } from '../../widgets';
import type { Chart } from './chart';
import styles from './Diagram.module.css';
import type { Drawing } from './drawing';

const STRICKEN_DOT = { stroke: 'var(--bad)', strokeWidth: 11 };

/** Every place as a dot, which shows where there is no room for its emblem. It is in miles, like `FarWays`. */
export const Dots = memo(function Dots({ chart }: { chart: Chart }): ReactNode {
  const stricken = useStricken();
  const spots = [...chart.spots.values()];
  const pathOf = (some: typeof spots): string => some.map(({ at }) => `M${at.x} ${at.y}h0`).join('');
  return (
    <>
      <path className={styles.dots} d={pathOf(spots)} />
      {stricken.size > 0 && (
        <path
          className={styles.dots}
          style={STRICKEN_DOT}
          d={pathOf(spots.filter(({ place }) => stricken.has(place.id)))}
        />
      )}
    </>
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
  const [stricken, chances] = [useStricken(), useChances()];
  return drawing.badges.map(({ spot: { place }, at, room }) => {
    const { icon: Icon, label } = PLACE_LOOKS[place.kind];
    const stage = stricken.get(place.id);
    return (
      <button
        key={place.id}
        type="button"
        tabIndex={-1}
        className={styles.badge}
        style={{ left: at.x, top: at.y }}
        title={`${place.name}: ${label.toLowerCase()}${stage ? `, an outbreak is ${stage}` : ''}${known.has(place.id) ? '' : ', not known to the players'}`}
        aria-label={place.name}
        aria-current={place.id === selectedId}
        data-list="places"
        data-id={place.id}
        data-draggable={isDraggable || undefined}
        data-goal={place.id === goalId || undefined}
        data-unknown={!known.has(place.id) || undefined}
      >
        <Icon size={15} aria-hidden />
        {stage && <OutbreakMark stage={stage} />}
        <ChanceMark chance={chances.get(place.id)} />
        {room && (
          <span className={styles.name} style={{ maxWidth: room.widest }} data-side={room.side} dir="auto">
            {place.name}
          </span>
        )}
      </button>
    );
  });
}
