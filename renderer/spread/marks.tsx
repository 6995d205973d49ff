import { type ReactNode, useMemo } from 'react';
import { byId } from '#shared/core';
import { seen } from '../ui';
import type { MapLayer } from '../map';
import { useCampaign } from '../store';
import { useChances } from './span';
import styles from './Spread.module.css';

const toneOf = (chance: number): 'bad' | 'warn' => (chance >= 0.5 ? 'bad' : 'warn');

/** The figure stands where the outbreak's own mark would, or above that of another disease. */
export function useChanceLayer(stricken: ReadonlyMap<string, unknown>): MapLayer {
  const chances = useChances();
  const places = useCampaign(({ world }) => world.places);
  return useMemo(() => {
    const marks = [...chances].flatMap(([placeId, chance]) => {
      const at = byId(places, placeId)?.onMap;
      const style = { colour: `--${toneOf(chance)}`, dy: stricken.has(placeId) ? -54 : -19 };
      return at ? { at, words: seen(chance), style } : [];
    });
    return (pen) => {
      for (const { at, words, style } of marks) pen.text(at, words, style);
    };
  }, [chances, places, stricken]);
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
