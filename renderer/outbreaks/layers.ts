import { Ban, Biohazard } from 'lucide-react';
import type { OutbreakStage, Point } from '#shared/model';
import type { MapLayer } from '../map';
import { holds } from '../viewport/geometry';
import { STAGE_LOOKS } from './looks';

/** With more in view, their words would bury the map. */
const MOST_WORDED = 12;
const RADII = { brewing: 8, spreading: 9, raging: 11, waning: 8 };

/** Marks stricken places, on the GM's map or the players'. A worse stage is larger, and a brewing one is hollow. */
export function sicknessLayer(
  marks: readonly { at: Point; stage: OutbreakStage; words: string }[],
): MapLayer {
  return (pen) => {
    const inView = marks.filter(({ at }) => holds(pen.box, at));
    for (const { at, stage, words } of inView) {
      const colour = `--${STAGE_LOOKS[stage].tone}`;
      // The party's token stands at the other shoulder.
      const point = { x: at.x + 7 / pen.pixelsPerUnit, y: at.y - 18 / pen.pixelsPerUnit };
      const paint =
        stage === 'brewing' ? { colour: '--surface-panel', ink: colour } : { colour, ink: '--surface-panel' };
      pen.badge(point, { icon: Biohazard, radius: RADII[stage], ...paint });
      if (inView.length <= MOST_WORDED) pen.caption(point, words, { colour, radius: RADII[stage] });
    }
  };
}

/** Marks closed ways. */
export function barrierLayer(points: readonly Point[]): MapLayer {
  return (pen) => {
    for (const at of points) pen.badge(at, { icon: Ban, colour: '--surface-panel', ink: '--bad', radius: 9 });
  };
}
