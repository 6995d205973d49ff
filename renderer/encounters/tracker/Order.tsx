import { Crosshair, Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Being, Fight } from '#shared/model';
import { LinkButton, Table, VisuallyHidden } from '../../ui';
import { BeingName, HealthBar } from '../../widgets';
import { BeingMenu } from './BeingMenu';
import { InitiativeDie, InitiativeField } from './Initiative';
import { Marks, SideIcon } from './Marks';
import styles from './Tracker.module.css';

interface OrderProps {
  fight: Fight;
  targetId: string | undefined;
  onAim: (id: string) => void;
}

function Line({ being, fight, targetId, onAim }: OrderProps & { being: Being }): ReactNode {
  const { id, name } = being;
  const isActing = fight.turnId === id;
  const isTarget = targetId === id;
  const place = byId(fight.order, id);
  const line = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isActing) line.current?.scrollIntoView({ block: 'nearest' });
  }, [isActing]);

  return (
    <tr
      ref={line}
      data-current={isActing}
      aria-current={isActing}
      data-target={isTarget || undefined}
      data-muted={being.health === 0}
    >
      <td data-fit>
        <InitiativeField
          being={being}
          value={place?.initiative ?? null}
          width={36}
          className={styles.initiative}
        />
      </td>
      <th scope="row">
        <span className={styles.who}>
          {isActing ? (
            <Play size={13} className={styles.side} data-tone="accent" fill="currentColor" aria-hidden />
          ) : (
            <SideIcon being={being} />
          )}
          <LinkButton className={styles.name} aria-pressed={isTarget} onPress={() => onAim(id)}>
            <BeingName name={name} />
          </LinkButton>
          {isTarget && <Crosshair size={14} className={styles.side} data-tone="accent" aria-hidden />}
          <Marks being={being} isAmbushed={fight.round === 1 && fight.surprised.includes(id)} />
        </span>
      </th>
      <td className={styles.health}>
        {place ? <HealthBar being={being} /> : <InitiativeDie being={being} />}
      </td>
      <td data-fit>
        <BeingMenu being={being} />
      </td>
    </tr>
  );
}

/** Everyone in initiative order, after any newcomers, who have a box for their die. Pressing a name aims at it. */
export function Order({ beings, ...props }: OrderProps & { beings: Being[] }): ReactNode {
  return (
    <Table label="Initiative order" className={styles.roster}>
      <thead className={styles.unseenHead}>
        <tr>
          {['Initiative', 'Name', 'Health', 'More'].map((heading) => (
            <th key={heading}>
              <VisuallyHidden>{heading}</VisuallyHidden>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {beings.map((being) => (
          <Line key={being.id} being={being} {...props} />
        ))}
      </tbody>
    </Table>
  );
}
