import { Caravan, ChessKnight, Footprints, Sailboat, Undo2, type LucideIcon } from 'lucide-react';
import { createElement, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { type Campaign, isWater } from '#shared/model';
import { gaitOf } from '#shared/rules/travel';
import { planOf } from '#shared/views/forecast';
import {
  asTravelled,
  formatDistance,
  groundOf,
  legBefore,
  milesTravelled,
  placeBefore,
  totalMiles,
} from '#shared/world';
import { useCampaign } from '../../store';
import { useWidth } from '../../ui';
import { Caption } from './Caption';
import { Key } from './Key';
import { Land } from './Land';
import { INSET, layOut, nameWidths } from './layout';
import styles from './Picture.module.css';
import { Pins } from './Pins';

/** From this width the picture is drawn larger, to be read from further away. */
const WIDE_FRAME = 1000;
const TURN = 'The party changed course here';

function tokenOf(campaign: Campaign): LucideIcon {
  const { journey } = campaign;
  if (journey.going === 'aboard') return isWater(groundOf(campaign).terrain) ? Sailboat : Caravan;
  return gaitOf(campaign) === 'foot' ? Footprints : ChessKnight;
}

export function RoutePicture(): ReactNode {
  const campaign = useCampaign(({ journey, legs, origin }) => ({ journey, legs, origin }));
  const units = useCampaign(({ rules }) => rules.units);
  const planned = useCampaign((campaign) => planOf(campaign).camps);
  const token = useCampaign(tokenOf);
  const { journey, legs } = campaign;
  const frame = useRef<HTMLElement>(null);
  const frameWidth = useWidth(frame);
  const zoom = frameWidth >= WIDE_FRAME ? 1.25 : 1;
  const available = Math.floor(frameWidth / zoom);
  const layout = useMemo(
    () =>
      layOut(
        legs.map(({ miles }) => miles),
        available,
      ),
    [legs, available],
  );
  const names = useMemo(
    () => nameWidths(layout, [journey.behind.length + 1, legs.length, 0, journey.behind.length]),
    [layout, journey.behind.length, legs.length],
  );
  const isTurn = (index: number): boolean => index > 0 && legBefore(campaign, index).isCutShort;
  const gone = milesTravelled(campaign);
  const x = layout.xOf(gone);
  const along = `The party, ${formatDistance(gone, units)} of ${formatDistance(totalMiles(campaign), units)} along`;

  // A route too long to fit scrolls, and follows the party.
  useLayoutEffect(() => {
    frame.current?.scrollTo({ left: (x - available / 2) * zoom });
  }, [x, available, zoom]);

  return (
    <figure ref={frame} className={styles.frame} aria-label="The route">
      {available > 0 && (
        <div className={styles.picture} style={{ width: layout.width, zoom }}>
          {layout.stops.map(
            (left, index) =>
              names[index] !== 0 &&
              !isTurn(index) && (
                <span
                  key={left}
                  className={styles.place}
                  style={{ left, width: names[index] }}
                  title={placeBefore(campaign, index).name}
                >
                  <span>{placeBefore(campaign, index).name}</span>
                </span>
              ),
          )}
          <Land campaign={campaign} planned={planned} layout={layout} />
          {layout.stops.map(
            (left, index) =>
              isTurn(index) && (
                <span
                  key={left}
                  className={styles.turn}
                  style={{ left }}
                  role="img"
                  aria-label={TURN}
                  title={TURN}
                >
                  <Undo2 size={12} aria-hidden />
                </span>
              ),
          )}
          <Pins layout={layout} />
          <span
            className={styles.token}
            style={{ transform: `translateX(${x}px)` }}
            role="img"
            aria-label={along}
            title={along}
          >
            {createElement(token, { size: 14, 'aria-hidden': true })}
          </span>
          <Key />
          <div className={styles.captions} style={{ paddingLeft: INSET }}>
            {legs.map((leg, index) => {
              const [from = 0, to = 0] = layout.stops.slice(index, index + 2);
              return (
                <Caption
                  key={leg.id}
                  leg={asTravelled(campaign, leg)}
                  units={units}
                  width={to - from}
                  isCurrent={index === journey.behind.length}
                />
              );
            })}
          </div>
        </div>
      )}
    </figure>
  );
}
