import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { titled } from '#shared/core';
import type { Foe } from '#shared/model';
import { senseUses } from '#shared/rules/senses';
import { AddFoes } from '../encounters/foes/AddFoes';
import { dispatch, useCampaign } from '../store';
import { Button, Checkbox, type CommitResult, IconButton, NumberField, Panel, Table } from '../ui';
import { act, controlsOf } from '../widgets';
import styles from './Checks.module.css';
import { AllAlert, HighAlert, Sight } from './Watch';

const COLUMNS = ['Who', 'Stealth', 'Alertness', 'High alert', 'Darksight', 'Sees', 'Secret', null];

function FoeRow({ foe }: { foe: Foe }): ReactNode {
  const { id, name } = foe;
  const edit = (changes: Partial<Foe>): CommitResult => dispatch({ type: 'editFoe', id, changes });
  const { field, toggle } = controlsOf(foe, edit, true);
  const others = useCampaign((campaign) => senseUses(campaign, foe)).filter(
    ({ sense }) => sense !== 'darksight',
  );
  return (
    <tr data-muted={foe.health === 0}>
      <th scope="row">
        {name}
        {foe.health === 0 && ' (down)'}
        {others.map(({ sense, range, effect }) => (
          <span key={sense} className={styles.note} title={effect}>
            {titled(sense)} {range} ft
          </span>
        ))}
      </th>
      <td data-fit>
        <NumberField {...field('stealth', `${name}'s Stealth`)} width={48} showSign />
      </td>
      <td data-fit>
        <NumberField {...field('alertness', `${name}'s Alertness`)} width={48} />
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
        <Checkbox {...toggle('hidden', `${name} is kept from the players`)} />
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
  const foes = useCampaign(({ scene }) => scene.foes);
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
      {isAdding && <AddFoes to="scene" onClose={() => setAdding(false)} />}
      {foes.length > 0 && (
        <div className={styles.foes}>
          <Table label="Foes in the scene" columns={COLUMNS}>
            {foes.map((foe) => (
              <FoeRow key={foe.id} foe={foe} />
            ))}
          </Table>
        </div>
      )}
    </Panel>
  );
}
