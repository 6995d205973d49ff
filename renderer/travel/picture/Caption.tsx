import { DropletOff, ShieldCheck, Snowflake, ThermometerSun } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Leg, Rules } from '#shared/model';
import { type Section } from '#shared/rules/routes';
import { TEMPERATURE_NAMES } from '#shared/wording';
import { formatDistance } from '#shared/world';
import { goTo, Tooltip } from '../../ui';
import { dangerName, TERRAIN_LOOKS } from '../../widgets';
import { checksADay } from '../words';
import styles from './Picture.module.css';

function describe({ name, miles, last }: Section, leg: Leg, units: Rules['units']): string {
  const facts = [
    formatDistance(miles, units),
    TERRAIN_LOOKS[leg.terrain].label,
    leg.transport ? 'safe transport' : `${dangerName(leg.checksPerDay)} (${checksADay(leg.checksPerDay)})`,
    leg.dry && 'dry',
    leg.barren && 'barren',
    leg.temperature !== 'mild' && TEMPERATURE_NAMES[leg.temperature],
  ];
  return `${name}, ${last.isCutShort && last.wayId ? 'in part' : `to ${last.to.name}`}: ${facts.filter(Boolean).join(', ').toLowerCase()}`;
}

/** One diamond for each of a day's encounter checks, then the leg's hazards. */
export function Signs({ leg }: { leg: Leg }): ReactNode {
  return (
    <span className={styles.signs} aria-hidden>
      {leg.transport ? (
        <ShieldCheck size={13} color="var(--good)" />
      ) : (
        <span className={styles.danger} data-tone={leg.checksPerDay > 2 ? 'bad' : 'warn'}>
          {Array.from({ length: leg.checksPerDay }, (_, index) => (
            <i key={index} />
          ))}
        </span>
      )}
      {leg.dry && <DropletOff size={12} color="var(--cause-heat)" />}
      {leg.temperature === 'cold' && <Snowflake size={12} color="var(--cause-cold)" />}
      {leg.temperature === 'heat' && <ThermometerSun size={12} color="var(--cause-heat)" />}
    </span>
  );
}

interface CaptionProps {
  section: Section;
  /** The one that its signs are for. */
  leg: Leg;
  units: Rules['units'];
  width: number;
  isCurrent: boolean;
}

/** A leg's name and signs. Pressing it opens the leg for editing. */
export const Caption = memo(function Caption({
  section,
  leg,
  units,
  width,
  isCurrent,
}: CaptionProps): ReactNode {
  const words = describe(section, leg, units);
  return (
    <Tooltip text={words}>
      <Button
        className={styles.caption}
        style={{ width }}
        aria-label={words}
        aria-current={isCurrent ? 'step' : undefined}
        onPress={() => goTo('travel', { tab: 'route', id: section.last.id })}
      >
        <span className={styles.facts}>
          <span className={styles.length}>{formatDistance(section.miles, units)}</span>
          <Signs leg={leg} />
        </span>
        <span className={styles.legName}>{section.name}</span>
      </Button>
    </Tooltip>
  );
});
