import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '#shared/core';
import type { PlayerView } from '#shared/views/player';
import { TERRAIN_LOOKS } from '../widgets';
import styles from './Road.module.css';

/** More would leave no room for their names. */
const MOST_STRETCHES = 6;

/** The road so far always fills the same width, so its scale says nothing of what is left. */
export function Road({
  origin,
  stretches,
  hasSetOut,
  where,
  distance,
  boundFor,
  waysOut,
  isCaption,
}: PlayerView['road'] & { /** It stands beneath a map. */ isCaption?: boolean }): ReactNode {
  const first = Math.max(0, stretches.length - MOST_STRETCHES);
  const starts = [origin, ...stretches.map(({ to }) => to)].slice(first);
  const signs = waysOut.map(
    ({ name, to, isClosed }) => (to ? `${name} to ${to}` : name) + (isClosed ? ' (closed)' : ''),
  );
  const onward = boundFor ? `Bound for ${boundFor}` : signs.length > 0 && `Ways out: ${listed(signs)}`;
  return (
    <section className={styles.road} data-caption={isCaption} aria-label="The road so far">
      {(isCaption ? [] : stretches).slice(first).map(({ terrain, miles }, index) => {
        const { icon: Icon, colour, label } = TERRAIN_LOOKS[terrain];
        return (
          <div key={index} className={styles.stretch} style={{ flexGrow: Math.max(1, miles), color: colour }}>
            <Icon role="img" aria-label={label} />
            <span>{starts[index]}</span>
          </div>
        );
      })}
      <div className={styles.here}>
        <MapPin aria-hidden />
        <p>
          <b>{where}</b> {hasSetOut ? `${distance} travelled since ${origin}` : 'The journey starts here'}
          {onward && <span>{onward}</span>}
        </p>
      </div>
    </section>
  );
}
