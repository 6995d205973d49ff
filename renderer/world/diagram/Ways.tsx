import { Ban, Caravan, Ship } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { groupBy } from '#shared/core/text';
import { isWater } from '#shared/model';
import { distance, formatDistance } from '#shared/world';
import { useCampaign } from '../../store';
import { SCENERY, TERRAIN_LOOKS } from '../../widgets';
import { describeWay } from '../ways';
import type { Chart, Line } from './chart';
import styles from './Diagram.module.css';
import { headingAlong, pathOf, pointAlong } from '../../viewport/geometry';
import { onScreen, type Drawing } from './drawing';
import type { View } from '../../viewport/useViewport';

interface WaysProps {
  drawing: Drawing;
  view: View;
  known: ReadonlySet<string>;
  selectedId: string | undefined;
}

/** A way longer than this, in pixels, has an arrow on either side of its tag. */
const TWO_ARROWS = 110;

const colourOf = ({ country }: Line): string => TERRAIN_LOOKS[country.terrain].colour;

/** Every way, as one path to a terrain. It is in miles, so that panning and zooming only move it. */
export const FarWays = memo(function FarWays({ chart }: { chart: Chart }): ReactNode {
  return [...groupBy([...chart.lines.values()], colourOf)].map(([colour, lines]) => (
    <path
      key={colour}
      className={styles.far}
      stroke={colour}
      d={lines.map(({ curve: { from, to } }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('')}
    />
  ));
});

function Arrows({ line, view }: { line: Line; view: View }): ReactNode {
  const curve = onScreen(view, line.curve);
  return (distance(curve.from, curve.to) > TWO_ARROWS ? [0.25, 0.75] : [0.62]).map((share) => {
    const [{ x, y }, ahead] = [pointAlong(curve, share), headingAlong(curve, share)];
    const transform = `matrix(${ahead.x} ${ahead.y} ${-ahead.y} ${ahead.x} ${x} ${y})`;
    return <path key={share} className={styles.arrow} d="M7 0L-6-6.5L-3 0L-6 6.5Z" transform={transform} />;
  });
}

/** The wash of colour and the scenery along each way, which lie under everything else. */
export function Countryside({ drawing, view }: Pick<WaysProps, 'drawing' | 'view'>): ReactNode {
  return (
    <>
      {[...groupBy(drawing.lines ?? [], colourOf)].map(([colour, lines]) => (
        <path
          key={colour}
          className={styles.wash}
          stroke={colour}
          d={lines.map(({ curve }) => pathOf(onScreen(view, curve))).join('')}
        />
      ))}
      {drawing.scenery.map(({ key, terrain, at, variant }) => {
        const { paths } = SCENERY[terrain];
        return (
          <path
            key={key}
            className={styles.scenery}
            color={TERRAIN_LOOKS[terrain].colour}
            d={paths[variant % paths.length]}
            transform={`translate(${at.x} ${at.y + 7}) scale(0.62)`}
          />
        );
      })}
    </>
  );
}

export function WayLines({ drawing, view, known, selectedId }: WaysProps): ReactNode {
  return drawing.lines?.map((line) => {
    const { id, transport, oneWay } = line.way;
    const path = pathOf(onScreen(view, line.curve));
    return (
      <g
        key={id}
        className={styles.way}
        color={colourOf(line)}
        data-unknown={!known.has(id) || undefined}
        data-transport={transport !== null || undefined}
      >
        {id === selectedId && <path className={styles.chosen} d={path} />}
        <path className={styles.line} d={path} />
        {transport && <path className={styles.between} d={path} />}
        {oneWay && <Arrows line={line} view={view} />}
      </g>
    );
  });
}

export function WayTags({ drawing, known, selectedId }: WaysProps): ReactNode {
  const campaign = useCampaign(({ library, rules }) => ({ library, rules }));
  return drawing.tags.map(({ line, at }) => {
    const { way, country } = line;
    const { icon: Icon } = TERRAIN_LOOKS[country.terrain];
    const Transport = isWater(country.terrain) ? Ship : Caravan;
    const miles = formatDistance(way.miles, campaign.rules.units);
    const title = `${way.name}: ${describeWay(campaign, way)}`;
    return (
      <button
        key={way.id}
        type="button"
        tabIndex={-1}
        className={styles.tag}
        style={{ left: at.x, top: at.y, color: colourOf(line) }}
        title={title}
        aria-label={title}
        aria-current={way.id === selectedId}
        data-list="ways"
        data-id={way.id}
        data-unknown={!known.has(way.id) || undefined}
      >
        {way.closed ? <Ban size={12} color="var(--bad)" aria-hidden /> : <Icon size={12} aria-hidden />}
        {miles}
        {way.transport && <Transport size={12} aria-hidden />}
      </button>
    );
  });
}
