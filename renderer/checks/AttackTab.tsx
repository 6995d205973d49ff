import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Being } from '#shared/model';
import { isCharmedBy } from '#shared/rules/ailments';
import { attacksOf, attackTest, pendingHit, usualTarget } from '#shared/rules/fights';
import { livingBeings } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Notice, NumberField, optionsOf, Panel, Row, Select } from '../ui';
import { HealthBar } from '../widgets';
import styles from './Checks.module.css';
import { DC_FIELD, useTabDraft } from './drafts';
import { HitDamage } from './HitDamage';
import { LatestResult } from './LatestResult';
import { RollForm } from './RollForm';

function AttackForm({ attacker }: { attacker: Being }): ReactNode {
  const [draft, change, controls] = useTabDraft('attack');
  const beings = useCampaign(livingBeings);
  const usual = useCampaign((campaign) => usualTarget(campaign, attacker));
  const others = beings.filter(({ id }) => id !== attacker.id);
  const attacks = attacksOf(attacker);
  const index = draft.index < attacks.length ? draft.index : 0;
  const attack = attacks[index];
  const target = draft.targetId === undefined ? usual : byId(others, draft.targetId);
  return (
    <Panel aria-label="Set up an attack">
      <Row align="start">
        <Select
          label="Attacker"
          options={optionsOf(beings)}
          value={attacker.id}
          onChange={(attackerId) => change({ attackerId, index: 0, targetId: undefined })}
        />
        <Select
          label="Weapon"
          value={index}
          onChange={(chosen) => change({ index: chosen })}
          options={attacks.map(({ name, missile }, value) => ({
            value,
            label: name,
            description: missile ? 'Missile' : 'Melee',
          }))}
        />
        <Select
          label="Target"
          options={[...optionsOf(others), { value: null, label: 'Something else' }]}
          value={target?.id ?? null}
          onChange={(targetId) => change({ targetId })}
        />
        <NumberField
          {...controls.draft('defence', 'Defence')}
          {...DC_FIELD}
          width={64}
          {...(target && { value: target.defence, isDisabled: true })}
        />
      </Row>
      {target && <HealthBar being={target} />}
      {target && isCharmedBy(attacker, target) && (
        <Notice tone="warn">
          {attacker.name} is charmed, and will not willingly harm {target.name}.
        </Notice>
      )}
      {attack && (
        <RollForm
          label="Attack"
          purpose={{ kind: 'attack' }}
          tests={[
            target
              ? attackTest(attacker, attack, target)
              : { who: attacker.id, subject: { kind: 'attack', attack }, dc: draft.defence },
          ]}
        />
      )}
    </Panel>
  );
}

/** One attack roll, with what light and conditions do to it. */
export function AttackTab(): ReactNode {
  const beings = useCampaign(livingBeings);
  const hit = useCampaign(pendingHit);
  const [{ attackerId = null }] = useTabDraft('attack');
  const attacker = byId(beings, attackerId) ?? beings[0];
  return (
    <div className={styles.columns}>
      {attacker && <AttackForm attacker={attacker} />}
      <LatestResult purposes={['attack']}>{hit && <HitDamage hit={hit} />}</LatestResult>
    </div>
  );
}
