import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import { useCampaign } from '../../store';
import { Select } from '../../ui';
import { summarisePoison } from '../words';
import { ActDialog, type ActProps } from './ActDialog';
import { isRolled, RealRoll } from './RealRoll';

export function PoisonDialog({ poisonId, ...props }: ActProps & { poisonId?: string }): ReactNode {
  const campaign = useCampaign();
  const { poisons } = campaign.library;
  const [id, setId] = useState(poisonId ?? poisons[0]?.id ?? null);
  const [damage, setDamage] = useState<number | null>(null);
  const poison = byId(poisons, id);

  return (
    <ActDialog
      {...props}
      title="Poison someone"
      verb="Poison"
      commandFor={(who) =>
        poison
          ? {
              type: 'exposeToPoison',
              who,
              poisonId: poison.id,
              damage: isRolled(poison.damage) ? (damage ?? undefined) : undefined,
            }
          : 'The library has no poisons. Add one on the Ailments screen.'
      }
    >
      <Select
        label="Poison"
        options={poisons.map((each) => ({
          value: each.id,
          label: each.name,
          description: summarisePoison(campaign, each),
        }))}
        value={id}
        onChange={setId}
        description={poison && summarisePoison(campaign, poison)}
      />
      {poison && <RealRoll label="Damage at once" dice={poison.damage} value={damage} onChange={setDamage} />}
    </ActDialog>
  );
}
