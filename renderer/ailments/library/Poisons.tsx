import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { featuresOf } from '#shared/rules/rulesets';
import { useCampaign } from '../../store';
import { DiceField, NumberField, optionsOf, Row, Select } from '../../ui';
import { SpanField } from '../SpanField';
import { ShelfEditor } from './ShelfEditor';

export function Poisons(): ReactNode {
  const conditions = useCampaign(({ library }) => library.conditions);
  // Where saves are graded, a poison's DC is only that of treating it.
  const { halfSaves } = useCampaign(featuresOf);
  return (
    <ShelfEditor
      shelf="poisons"

      icon={FlaskConical}
      describe={({ dc, conditionId }) => `DC ${dc} · ${byId(conditions, conditionId)?.name}`}
      verb="Poison…"
    >
      {({ record: poison, edit, field, choice }) => (
        <>
          <Row align="start">
            <NumberField {...field('dc', halfSaves ? 'DC to treat' : 'DC')} />
            <DiceField {...field('damage', 'Damage at once')} placeholder="None" allowsEmpty />
          </Row>
          <Row align="start">
            <DiceField
              {...field('extraDamage', 'Extra damage on a failure')}
              placeholder="None"
              allowsEmpty
            />
            <Select {...choice('conditionId', 'Effect of a failure')} options={optionsOf(conditions)} />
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
