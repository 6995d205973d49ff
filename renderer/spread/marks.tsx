import { type ReactNode, useMemo } from 'react';
import { byId } from '#shared/core';
import { seen } from '../ui';
import type { MapLayer } from '../map';
import { useCampaign } from '../store';
import { holds } from '../viewport/geometry';
import { useChances, useSpan } from './span';
import styles from './Spread.module.css';

/** With more in view, only the figures have room. */
const MOST_WORDED = 6;

const toneOf = (chance: number): 'bad' | 'warn' => (chance >= 0.5 ? 'bad' : 'warn');

/** The figure stands where the outbreak's own mark would, or above that of another disease. */
export function useChanceLayer(stricken: ReadonlyMap<string, unknown>): MapLayer {
  const [chances, span] = [useChances(), useSpan()];
  const places = useCampaign(({ world }) => world.places);
  return useMemo(() => {
    const marks = [...chances].flatMap(([placeId, chance]) => {
      const at = byId(places, placeId)?.onMap;
      const style = { colour: `--${toneOf(chance)}`, dy: stricken.has(placeId) ? -54 : -19 };
      return at ? { at, words: seen(chance), style } : [];
    });
    return (pen) => {
      const inView = marks.filter(({ at }) => holds(pen.box, at));
      const unit = inView.length <= MOST_WORDED ? ` in a ${span}` : '';
      for (const { at, words, style } of inView) pen.text(at, words + unit, style);
    };
  }, [chances, places, stricken, span]);
}

/** It sits above a place on the diagram. */
export function ChanceMark({ chance }: { chance: number | undefined }): ReactNode {
  if (chance === undefined) return null;
  return (
    <span className={styles.chance} data-tone={toneOf(chance)}>
      {seen(chance)}
    </span>
  );
}
