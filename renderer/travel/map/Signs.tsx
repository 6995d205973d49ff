import { DropletOff, OctagonX, Tent, UtensilsCrossed } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { counted } from '#shared/core';
import type { Point } from '#shared/model';
import type { Milestones, Reach } from '#shared/views/routes';
import { distance } from '#shared/world';
import { Anchor, ViewContext } from '../../map';
import { percent, type Tone } from '../../ui';
import { DANGER_LOOKS, type Marked } from '../dangers';
import styles from './TravelMap.module.css';

// These stand over the map and not in a layer, where places would cover them.

/** In pixels. */
const CAMP_GAP = 36;

interface SignProps {
  at: Point;
  tone: Tone;
  isAbove?: boolean;
  /** It is hidden where it would cover a place or a name. */
  isOptional?: boolean;
  children: ReactNode;
}

export function Sign({ at, tone, isAbove, isOptional, children }: SignProps): ReactNode {
  return (
    <Anchor at={at} side={isAbove ? 'above' : 'centre'}>
      <span className={styles.sign} data-tone={tone} data-gives-way={isOptional ? 'optional' : 'always'}>
        {children}
      </span>
    </Anchor>
  );
}

/** Each night's camp with its day, as far as there is room, and where the journey would go wrong. */
export function MilestoneSigns({ camps, shortfalls, stuck, tone }: Milestones & { tone: Tone }): ReactNode {
  const gap = CAMP_GAP / (use(ViewContext)?.k ?? 1);
  const shown: typeof camps = [];
  for (const camp of camps) {
    const others = [...shown.slice(-1), ...shortfalls];
    if (others.every(({ at }) => distance(at, camp.at) >= gap)) shown.push(camp);
  }
  return (
    <>
      {shown.map(({ at, day }) => (
        <Sign key={day} at={at} tone={tone} isOptional>
          <Tent size={11} role="img" aria-label="Camp on day" />
          {day}
        </Sign>
      ))}
      {shortfalls.map(({ at, day, of }) => (
        <Sign key={of.join()} at={at} tone="bad">
          {of.includes('water') ? (
            <DropletOff size={12} aria-hidden />
          ) : (
            <UtensilsCrossed size={12} aria-hidden />
          )}
          Day {day}: no {of.join(' or ')}
        </Sign>
      ))}
      {stuck && (
        <Sign at={stuck} tone="bad" isAbove>
          <OctagonX size={12} aria-hidden /> Stuck
        </Sign>
      )}
    </>
  );
}

export function DangerSigns({ dangers }: { dangers: readonly Marked[] }): ReactNode {
  return dangers.map(({ index, middle, grade, danger, cause }) => {
    const { tone, Icon } = DANGER_LOOKS[grade];
    return (
      middle && (
        <Sign key={index} at={middle} tone={tone} isAbove>
          <Icon size={12} role="img" aria-label="Chance of a death" />
          {percent(danger)} {cause}
        </Sign>
      )
    );
  });
}

export function ReachSigns({ rings }: { rings: readonly Reach[] }): ReactNode {
  return rings.flatMap(({ days, hexes, marks }) =>
    marks.map((at, index) => (
      <Sign key={`${days} ${index}`} at={at} tone="accent" isAbove={hexes.length === 0}>
        {hexes.length === 0 && 'within '}
        {counted(days, 'day')}
      </Sign>
    )),
  );
}
