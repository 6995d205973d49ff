import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { HOUR } from '#shared/core';
import type { Poison } from '#shared/model';
import { conditionName } from '#shared/rules/ailments';
import { useCampaign } from '../../store';
import { DiceField, NumberField, Row, Select } from '../../ui';
import { SpanField } from '../SpanField';
import { ShelfEditor } from './ShelfEditor';

const BLANK: Poison = {
  id: '',
  name: 'New poison',
  description: '',
  dc: 12,
  damage: '1d4',
  extraDamage: '1d6',
  conditionId: 'poisoned',
  delay: 0,
  duration: HOUR,
};

export function Poisons(): ReactNode {
  const campaign = useCampaign();
  const { poisons, conditions } = campaign.library;
  return (
    <ShelfEditor
      shelf="poisons"
      label="Poisons"
      icon={FlaskConical}
      items={poisons}
      blank={BLANK}
      shelve={(poison) => ({ type: 'shelve', poisons: [poison] })}
      summarise={(poison) => `DC ${poison.dc} · ${conditionName(campaign, poison)}`}
      use={{ label: 'Poison…', what: 'poison' }}
    >
      {(poison, edit) => (
        <>
          <Row align="start">
            <NumberField label="DC" value={poison.dc} onCommit={(dc) => edit({ dc })} />
            <DiceField
              label="Damage at once"
              placeholder="None"
              allowsEmpty
              value={poison.damage}
              onCommit={(damage) => edit({ damage })}
            />
          </Row>
          <Row align="start">
            <DiceField
              label="Extra damage on a failure"
              placeholder="None"
              allowsEmpty
              value={poison.extraDamage}
              onCommit={(extraDamage) => edit({ extraDamage })}
            />
            <Select
              label="Effect of a failure"
              options={conditions.map(({ id, name }) => ({ value: id, label: name }))}
              value={poison.conditionId}
              onChange={(conditionId) => edit({ conditionId })}
            />
          </Row>
          <Row gap={3} align="start">
            <SpanField
              label="Starts after"
              whenEmpty="At once"
              value={poison.delay || null}
              onChange={(delay) => edit({ delay: delay ?? 0 })}
            />
            <SpanField
              label="Lasts"
              whenEmpty="Until treated"
              value={poison.duration}
              onChange={(duration) => edit({ duration })}
            />
          </Row>
        </>
      )}
    </ShelfEditor>
  );
}
