import { type ReactNode, useMemo } from 'react';
import { byId } from '#shared/core';
import type { OutbreakStage, Point } from '#shared/model';
import { bySeverity, isActive } from '#shared/rules/outbreaks';
import { lineOfWay, pointOnLine } from '#shared/world';
import type { MapLayer } from '../map';
import { useChanceLayer } from '../spread';
import { useCampaign } from '../store';
import { STAGE_LOOKS } from './looks';
import styles from './Outbreaks.module.css';
import { barrierLayer, sicknessLayer } from './layers';

/** The stage of the worst outbreak in each place that has one. */
export function useStricken(): ReadonlyMap<string, OutbreakStage> {
  const outbreaks = useCampaign((campaign) => campaign.outbreaks);
  return useMemo(
    () =>
      new Map(
        outbreaks
          .filter(isActive)
          .sort(bySeverity)
          .reverse()
          .map(({ placeId, stage }) => [placeId, stage]),
      ),
    [outbreaks],
  );
}

/** Outbreaks, closed ways and any chances that have been asked for, as the GM sees them. */
export function useOutbreakLayer(): MapLayer {
  const stricken = useStricken();
  const drawChances = useChanceLayer();
  const map = useCampaign(({ world }) => world.map);
  const places = useCampaign(({ world }) => world.places);
  const ways = useCampaign(({ world }) => world.ways);
  const barriers = useMemo(
    () =>
      ways.flatMap((way): Point | [] => {
        const line = way.closed && lineOfWay(places, way);
        return map && line ? pointOnLine(map, line, 0.5) : [];
      }),
    [map, places, ways],
  );
  return useMemo(() => {
    const drawSickness = sicknessLayer(
      [...stricken].flatMap(([placeId, stage]) => {
        const at = byId(places, placeId)?.onMap;
        return at ? { at, stage, words: stage } : [];
      }),
    );
    return (pen) => {
      barrierLayer(barriers)(pen);
      drawSickness(pen);
      drawChances(pen);
    };
  }, [stricken, places, barriers, drawChances]);
}

/** It sits on the shoulder of a place on the diagram. */
export function OutbreakMark({ stage }: { stage: OutbreakStage }): ReactNode {
  const { icon: Icon, tone } = STAGE_LOOKS[stage];
  return (
    <span className={styles.mark} style={{ background: `var(--${tone})` }}>
      <Icon size={12} aria-hidden />
    </span>
  );
}
