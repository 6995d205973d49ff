import { createContext, type ReactNode, use } from 'react';
import type { Point } from '#shared/model';
import { holds } from '../viewport/geometry';
import { boxInView, toScreen, type View } from '../viewport/useViewport';
import styles from './Map.module.css';

export const ViewContext = createContext<View | undefined>(undefined);

interface AnchorProps {
  at: Point;
  side?: 'centre' | 'above' | 'below' | 'left' | 'right';
  children: ReactNode;
}

/**
 * Keeps its children at a point of the map. Only their controls take the pointer. Names move out from under any that is
 * `data-keeps-clear`. An only child that is `data-gives-way` steps aside for them instead.
 */
export function Anchor({ at, side = 'centre', children }: AnchorProps): ReactNode {
  const view = use(ViewContext);
  if (!view || !holds(boxInView(view, 300), at)) return null;
  const { x, y } = toScreen(view, at);
  return (
    <div
      className={styles.anchor}
      data-side={side}
      style={{ transform: `translate(${Math.round(x)}px, ${Math.round(y)}px)` }}
    >
      {children}
    </div>
  );
}

export function MapCorner({
  corner,
  children,
}: {
  corner: 'top-left' | 'top' | 'top-right';
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.corner} data-corner={corner} data-keeps-clear={corner !== 'top' || undefined}>
      {children}
    </div>
  );
}
