import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import { CHARMED } from '#shared/rules/ailments';
import { livingBeings } from '#shared/rules/party';
import { useCampaign } from '../../store';
import { optionsOf, Row, Select, TextField } from '../../ui';
import { SpanField } from '../SpanField';
import { PatientsDialog, type DialogProps } from './PatientsDialog';

export function ConditionDialog(props: DialogProps): ReactNode {
  const conditions = useCampaign(({ library }) => library.conditions);
  const charmers = useCampaign((campaign) => optionsOf(livingBeings(campaign)));
  const [conditionId, setConditionId] = useState(props.recordId ?? conditions[0]?.id ?? CHARMED);
  const [duration, setDuration] = useState<number | null>(null);
  const [charmerId, setCharmerId] = useState<string | null>(null);
  const [stranger, setStranger] = useState('');
  const charmer = conditionId === CHARMED ? (charmerId ?? (stranger.trim() || undefined)) : undefined;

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
      {conditionId === CHARMED && (
        <Row align="start">
          <Select
            label="Charmer"
            options={[{ value: null, label: 'Someone not in the scene' }, ...charmers]}
            value={charmerId}
            onChange={setCharmerId}
          />
          {charmerId === null && <TextField label="Charmer’s name" value={stranger} onDraft={setStranger} />}
        </Row>
      )}
      <SpanField label="Lasts" whenEmpty="Until ended" value={duration} onChange={setDuration} />
    </PatientsDialog>
  );
}
