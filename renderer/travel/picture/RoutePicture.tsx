import { Undo2 } from 'lucide-react';
import { createElement, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Leg } from '#shared/model';
import { planOf } from '#shared/views/forecast';
import { sectionsOf, worstOf } from '#shared/rules/routes';
import { asTravelled, formatDistance, milesTravelled, totalMiles } from '#shared/world';
import { useCampaign } from '../../store';
import { useWidth } from '../../ui';
import { tokenOf } from '../token';
import { Caption } from './Caption';
import { DangerMarks } from './DangerMarks';
import { Key } from './Key';
import { Land } from './Land';
import { INSET, layOut, nameWidths } from './layout';
import styles from './Picture.module.css';
import { Pins } from './Pins';

/** From this width the picture is drawn larger, to be read from further away. */
const WIDE_FRAME = 1000;
const TURN = 'The party changed course here';

export function RoutePicture(): ReactNode {
  const journey = useCampaign((campaign) => campaign.journey);
  // Apart from the journey, so that a day's march does not draw every leg again.
  const [legs, origin] = useCampaign((campaign) => [campaign.legs, campaign.origin] as const);
  const units = useCampaign(({ rules }) => rules.units);
  const planned = useCampaign((campaign) => planOf(campaign).camps);
  const token = useCampaign(tokenOf);
  const campaign = { journey, legs, origin };
  const frame = useRef<HTMLElement>(null);
  const frameWidth = useWidth(frame);
  const zoom = frameWidth >= WIDE_FRAME ? 1.25 : 1;
  const available = Math.floor(frameWidth / zoom);
  const sections = useMemo(() => sectionsOf(legs), [legs]);
  const passed = sections.filter(({ index, legs }) => index + legs.length <= journey.behind.length).length;
  const layout = useMemo(
    () =>
      layOut(
        sections.map(({ miles }) => miles),
        available,
      ),
    [sections, available],
  );
  const names = useMemo(
    () => nameWidths(layout, [passed + 1, sections.length, 0, passed]),
    [layout, passed, sections.length],
  );
  const endOf = (stop: number): Leg => sections[stop - 1]?.last ?? campaign.origin;
  // Where a way meets open country, the route only goes on.
  const isTurn = (stop: number): boolean =>
    stop > 0 &&
    stop <= passed &&
    endOf(stop).isCutShort &&
    endOf(stop).wayId !== null &&
    sections[stop]?.last.wayId !== null;
  const isNamed = (stop: number): boolean =>
    stop === 0 || !endOf(stop).isCutShort || (stop === sections.length && !isTurn(stop));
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
              isNamed(index) && (
                <span
                  key={left}
                  className={styles.place}
                  style={{ left, width: names[index] }}
                  title={endOf(index).to.name}
                >
                  <span>{endOf(index).to.name}</span>
                </span>
              ),
          )}
          <DangerMarks layout={layout} />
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
            {sections.map((section, index) => {
              const [from = 0, to = 0] = layout.stops.slice(index, index + 2);
              return (
                <Caption
                  key={section.last.id}
                  section={section}
                  leg={asTravelled(campaign, worstOf(section))}
                  units={units}
                  width={to - from}
                  isCurrent={index === passed}
                />
              );
            })}
          </div>
        </div>
      )}
    </figure>
  );
}
