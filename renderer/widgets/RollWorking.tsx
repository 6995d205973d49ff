import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import { asDice, droppedFaces } from '#shared/core/dice';
import type { Outcome, Result, Working } from '#shared/model';
import { Badge, VisuallyHidden } from '../ui';
import { OUTCOME_LOOKS } from './looks';
import styles from './RollWorking.module.css';

const MOST_FACES_SHOWN = 24;

/** An outcome in words, with a tick or a cross. */
function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome === 'rolled') return null;
  const { label, tone } = OUTCOME_LOOKS[outcome];
  return (
    <Badge tone={tone} icon={tone === 'bad' ? X : Check}>
      {label}
    </Badge>
  );
}

/** A journal entry's roll, or a check's result: its dice, each named modifier, total, DC, outcome and reasons. */
export function RollWorking({ roll, size }: { roll: Working | Result; size?: 'large' }): ReactNode {
  const { faces, modifiers, total, dc, outcome, mode = 'plain', reasons = [] } = roll;
  const dice = 'dice' in roll ? roll.dice : 'd20';
  const wasRolled = faces.length > 0 || roll.typed;
  const isBareDie = !size && !outcome && modifiers.length === 0 && faces.length === 1 && faces[0] === total;
  const why = reasons.join(' · ') || (mode === 'plain' ? '' : `With ${mode}`);
  return (
    <div className={styles.working} data-size={size}>
      <div className={styles.sum}>
        {wasRolled && (
          <>
            <span className={styles.dice}>{roll.typed ? `real ${dice}` : dice}</span>{' '}
          </>
        )}
        <Faces dice={dice} faces={faces} natural={roll.natural} />
        {modifiers.map(({ name, value }, index) => (
          <span key={index}>
            <b>{signed(value)}</b> {name}{' '}
          </span>
        ))}
        {(wasRolled || total !== 0) && !isBareDie && (
          <span>
            = <b className={styles.total}>{total < 0 ? signed(total) : total}</b>{' '}
          </span>
        )}
        {typeof dc === 'number' && (
          <span>
            vs DC <b>{dc}</b>{' '}
          </span>
        )}
        {outcome && <OutcomeBadge outcome={outcome} />}
      </div>
      {why && <div className={styles.why}>{why}</div>}
    </div>
  );
}

function Faces({ dice, faces, natural }: Pick<Working, 'dice' | 'faces' | 'natural'>): ReactNode {
  const kept = natural === undefined ? -1 : faces.indexOf(natural);
  const pools = natural === undefined && faces.length > 1 && asDice(dice);
  const dropped = pools ? droppedFaces(pools, faces) : [];
  return (
    <>
      {faces.slice(0, MOST_FACES_SHOWN).map((face, index) => {
        const isDropped = kept >= 0 ? index !== kept : dropped.includes(index);
        return (
          <span key={index} className={styles.face} data-dropped={isDropped || undefined}>
            {face}
            {isDropped && <VisuallyHidden elementType="span"> (not kept)</VisuallyHidden>}{' '}
          </span>
        );
      })}
      {faces.length > MOST_FACES_SHOWN && <span>and {faces.length - MOST_FACES_SHOWN} more </span>}
    </>
  );
}
