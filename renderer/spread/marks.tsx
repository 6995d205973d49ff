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
/** In pixels: that of the largest emblem, or of a group's token. */
const PLACE_RADIUS = 14;

const toneOf = (chance: number): 'bad' | 'warn' => (chance >= 0.5 ? 'bad' : 'warn');

export function useChanceLayer(): MapLayer {
  const [chances, span] = [useChances(), useSpan()];
  const places = useCampaign(({ world }) => world.places);
  return useMemo(() => {
    const marks = [...chances].flatMap(([placeId, chance]) => {
      const at = byId(places, placeId)?.onMap;
      const style = { colour: `--${toneOf(chance)}`, radius: PLACE_RADIUS };
      return at ? { at, words: seen(chance), style } : [];
    });
    return (pen) => {
      const inView = marks.filter(({ at }) => holds(pen.box, at));
      const unit = inView.length <= MOST_WORDED ? ` in a ${span}` : '';
      for (const { at, words, style } of inView) pen.caption(at, words + unit, style);
    };
  }, [chances, places, span]);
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
