import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { CHARMED } from '#shared/rules/ailments';
import { useCampaign } from '../../store';
import { optionsOf, Select } from '../../ui';
import { SpanField } from '../SpanField';
import { useFormState } from '../../widgets';
import { PatientsDialog, type DialogProps } from './PatientsDialog';
import { useCharmer } from './useCharmer';

export function ConditionDialog(props: DialogProps): ReactNode {
  const conditions = useCampaign(({ library }) => library.conditions);
  const about = [props.who, props.recordId];
  const [conditionId, setConditionId] = useFormState(
    'condition',
    props.recordId ?? conditions[0]?.id ?? CHARMED,
    about,
  );
  const [duration, setDuration] = useFormState<number | null>('duration', null, about);
  const [charmer, charmerFields] = useCharmer(conditionId);

  return (
    <PatientsDialog
      {...props}
      title="Add a condition"
      verb="Add condition"
      commandFor={(who) =>
        charmer !== undefined && who.includes(charmer)
          ? 'Nobody can charm themselves.'
          : { type: 'addCondition', who, conditionId, duration, charmer }
      }
    >
      <Select
        label="Condition"
        options={optionsOf(conditions)}
        value={conditionId}
        onChange={setConditionId}
        description={byId(conditions, conditionId)?.description}
      />
      {charmerFields}
      <SpanField label="Lasts" whenEmpty="Until ended" value={duration} onChange={setDuration} />
    </PatientsDialog>
  );
}
