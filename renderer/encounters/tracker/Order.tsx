import { Crosshair, Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { byId, combatants, type Being, type Fight } from '#shared';
import { dispatch, useCampaign } from '../../store';
import { Button, LinkButton, NumberField, Stack, Table, VisuallyHidden } from '../../ui';
import { act, BeingName, HealthBar } from '../../widgets';
import { BeingMenu } from './BeingMenu';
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
  const line = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isActing) line.current?.scrollIntoView({ block: 'nearest' });
  }, [isActing]);

  return (
    <tr ref={line} data-current={isActing} aria-current={isActing} data-muted={being.health === 0}>
      <td data-fit>
        <NumberField
          hideLabel
          label={`${name}'s initiative`}
          className={styles.initiative}
          width={36}
          value={byId(fight.order, id)?.initiative ?? null}
          onCommit={(initiative) => dispatch({ type: 'setInitiative', who: id, initiative })}
        />
      </td>
      <th scope="row">
        <span className={styles.who}>
          {isActing ? (
            <Play size={13} className={styles.side} data-tone="accent" fill="currentColor" aria-hidden />
          ) : (
            <SideIcon being={being} />
          )}
          <LinkButton className={styles.name} aria-pressed={targetId === id} onPress={() => onAim(id)}>
            <BeingName name={name} />
          </LinkButton>
          {targetId === id && <Crosshair size={14} className={styles.side} data-tone="accent" aria-hidden />}
          <Marks being={being} isAmbushed={fight.round === 1 && fight.surprised.includes(id)} />
        </span>
      </th>
      <td className={styles.health}>
        <HealthBar being={being} />
      </td>
      <td data-fit>
        <BeingMenu being={being} />
      </td>
    </tr>
  );
}

/** Everyone in initiative order. Pressing a name makes them the target. */
export function Order(props: OrderProps): ReactNode {
  const beings = combatants(useCampaign());
  const { order } = props.fight;
  const late = beings.filter(({ id }) => !byId(order, id));
  return (
    <Stack gap={2} className={styles.order}>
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
          {[...order.flatMap(({ id }) => byId(beings, id) ?? []), ...late].map((being) => (
            <Line key={being.id} being={being} {...props} />
          ))}
        </tbody>
      </Table>
      {late.length > 0 && (
        <Button onPress={() => act({ type: 'rollInitiative' })}>Roll initiative for the newcomers</Button>
      )}
    </Stack>
  );
}
