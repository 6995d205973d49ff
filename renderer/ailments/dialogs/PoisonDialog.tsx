import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { useCampaign } from '../../store';
import { Select } from '../../ui';
import { summarisePoison } from '../words';
import { useFormState } from '../../widgets';
import { PatientsDialog, type DialogProps } from './PatientsDialog';
import { useCharmer } from './useCharmer';
import { useRealRoll } from './useRealRoll';

export function PoisonDialog(props: DialogProps): ReactNode {
  const poisons = useCampaign((campaign) =>
    campaign.library.poisons.map((each) => ({ ...each, summary: summarisePoison(campaign, each) })),
  );
  const [id, setId] = useFormState('poison', props.recordId ?? poisons[0]?.id ?? null, [
    props.who,
    props.recordId,
  ]);
  const poison = byId(poisons, id);
  const [damage, damageBox] = useRealRoll('Damage at once', props.who, poison?.damage);
  const [charmer, charmerFields] = useCharmer(poison?.conditionId);

  return (
    <PatientsDialog
      {...props}
      title="Poison someone"
      verb="Poison"
      commandFor={(who) =>
        poison
          ? { type: 'exposeToPoison', who, poisonId: poison.id, damage, charmer }
          : 'The library has no poisons. Add one on the Ailments screen.'
      }
    >
      <Select
        label="Poison"
        options={poisons.map(({ id, name, summary }) => ({ value: id, label: name, description: summary }))}
        value={id}
        onChange={setId}
        description={poison?.summary}
      />
      {charmerFields}
      {damageBox}
    </PatientsDialog>
  );
}
