import { useId, type ReactNode } from 'react';
import type { Camp, Campaign } from '#shared/model';
import { asTravelled, milesBefore, milesTravelled } from '#shared/world';
import { TERRAIN_LOOKS } from '../../widgets';
import { INSET, type Layout } from './layout';
import styles from './Picture.module.css';
import { Scenery } from './Scenery';

const HEIGHT = 72;
const ROAD = 46;
const CAMP_WIDTH = 9;

function tents(camps: readonly Camp[], { xOf }: Layout): string {
  let path = '';
  let last = -Infinity;
  for (const { miles } of camps) {
    if (xOf(miles) - last < CAMP_WIDTH) continue;
    last = xOf(miles);
    path += `M${last - 4} ${ROAD + 19}l4-7l4 7z`;
  }
  return path;
}

/** The drawn part of the route: country, road, places and camps. */
export function Land({
  campaign,
  planned,
  layout,
}: {
  campaign: Pick<Campaign, 'journey' | 'legs' | 'origin'>;
  planned: readonly Camp[];
  layout: Layout;
}): ReactNode {
  const hatch = useId();
  const { journey } = campaign;
  const { stops, width, xOf } = layout;
  const reached = xOf(milesBefore(campaign, journey.behind.length));
  return (
    <svg className={styles.land} width={width} height={HEIGHT} aria-hidden>
      <pattern id={hatch} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M1 0V5" className={styles.hatch} />
      </pattern>
      {campaign.legs.map((leg, index) => {
        const { id, terrain, dry, transport } = asTravelled(campaign, leg);
        const [from, to] = [xOf(milesBefore(campaign, index)), xOf(milesBefore(campaign, index + 1))];
        const band = { x: from + 1, width: Math.max(to - from - 2, 1), y: ROAD, height: 23, rx: 3 };
        return (
          <g key={id} color={TERRAIN_LOOKS[terrain].colour}>
            <rect {...band} className={styles.ground} />
            {dry && <rect {...band} fill={`url(#${hatch})`} />}
            <Scenery terrain={terrain} from={from} to={to} ground={ROAD - 2} />
            <path
              d={transport ? `M${from} ${ROAD - 1.5}H${to}m0 3H${from}` : `M${from} ${ROAD}H${to}`}
              className={transport ? styles.passage : styles.ahead}
            />
          </g>
        );
      })}
      <path d={`M${INSET} ${ROAD}H${xOf(milesTravelled(campaign))}`} className={styles.behind} />
      <path d={tents(planned, layout)} className={styles.planned} />
      <path d={tents(journey.camps, layout)} className={styles.camp} />
      {stops.map((x) => (
        <circle
          key={x}
          cx={x}
          cy={ROAD}
          r={5}
          className={styles.stop}
          data-reached={x <= reached + 1e-6 || undefined}
        />
      ))}
    </svg>
  );
}
