import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { titled } from '#shared/core';
import type { Foe } from '#shared/model';
import { senseUses } from '#shared/rules/senses';
import { AddFoes } from '../encounters/foes';
import { dispatch, useCampaign } from '../store';
import { Button, Checkbox, type CommitResult, IconButton, NumberField, Panel, Table } from '../ui';
import { act } from '../widgets';
import styles from './Checks.module.css';
import { AllAlert, HighAlert, Sight } from './Watch';

function FoeRow({ foe }: { foe: Foe }): ReactNode {
  const { id, name } = foe;
  const edit = (changes: Partial<Pick<Foe, 'stealth' | 'alertness' | 'senses'>>): CommitResult =>
    dispatch({ type: 'editFoe', id, changes });
  const others = senseUses(useCampaign(), foe).filter(({ sense }) => sense !== 'darksight');
  return (
    <tr data-muted={foe.health === 0}>
      <th scope="row" className={styles.name}>
        {name}
        {foe.health === 0 && ' (down)'}
        {others.map(({ sense, range, effect }) => (
          <span key={sense} className={styles.note} title={effect}>
            {titled(sense)} {range} ft
          </span>
        ))}
      </th>
      <td data-fit>
        <NumberField
          hideLabel
          label={`${name}'s Stealth`}
          width={48}
          showSign
          value={foe.stealth}
          onCommit={(stealth) => edit({ stealth })}
        />
      </td>
      <td data-fit>
        <NumberField
          hideLabel
          label={`${name}'s Alertness`}
          width={48}
          value={foe.alertness}
          onCommit={(alertness) => edit({ alertness })}
        />
      </td>
      <td data-fit>
        <HighAlert being={foe} />
      </td>
      <td data-fit>
        <NumberField
          hideLabel
          label={`${name}'s darksight`}
          width={64}
          unit="ft"
          value={foe.senses.darksight}
          onCommit={(darksight) => edit({ senses: { ...foe.senses, darksight } })}
        />
      </td>
      <td data-fit>
        <Sight being={foe} />
      </td>
      <td data-fit>
        <Checkbox
          hideLabel
          label={`${name} is kept from the players`}
          isSelected={foe.hidden}
          onChange={(hidden) => act({ type: 'editFoe', id, changes: { hidden } })}
        />
      </td>
      <td data-fit>
        <IconButton
          size="small"
          icon={X}
          label={`Remove ${name}`}
          onPress={() => act({ type: 'removeFoes', ids: [id] })}
        />
      </td>
    </tr>
  );
}

/** The other side of a scene, as far as sneaking needs it. */
export function Foes(): ReactNode {
  const { foes } = useCampaign().scene;
  const [isAdding, setAdding] = useState(false);
  const actions = (
    <>
      <Button size="small" icon={Plus} onPress={() => setAdding(true)}>
        Add foes…
      </Button>
      {foes.length > 0 && (
        <>
          <AllAlert beings={foes} />
          <Button size="small" onPress={() => act({ type: 'removeFoes', ids: foes.map(({ id }) => id) })}>
            Remove all
          </Button>
        </>
      )}
    </>
  );
  return (
    <Panel
      title="Foes"
      subtitle={foes.length === 0 && 'Add someone to sneak past, or to lie in wait. Players are not told.'}
      actions={actions}
    >
      {isAdding && <AddFoes starts={false} onClose={() => setAdding(false)} />}
      {foes.length > 0 && (
        <div className={styles.foes}>
          <Table label="Foes in the scene">
            <thead>
              <tr>
                {['Who', 'Stealth', 'Alertness', 'High alert', 'Darksight', 'Sees', 'Secret'].map(
                  (heading) => (
                    <th key={heading}>{heading}</th>
                  ),
                )}
                <td aria-hidden />
              </tr>
            </thead>
            <tbody>
              {foes.map((foe) => (
                <FoeRow key={foe.id} foe={foe} />
              ))}
            </tbody>
          </Table>
        </div>
      )}
    </Panel>
  );
}
