import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import { CHARMED } from '#shared/rules/ailments';
import { useCampaign } from '../../store';
import { Row, Select, TextField } from '../../ui';
import { SpanField } from '../SpanField';
import { ActDialog, type ActProps, livingBeings } from './ActDialog';

export function ConditionDialog({
  conditionId: given,
  ...props
}: ActProps & { conditionId?: string }): ReactNode {
  const campaign = useCampaign();
  const { conditions } = campaign.library;
  const [conditionId, setConditionId] = useState(given ?? conditions[0]?.id ?? CHARMED);
  const [duration, setDuration] = useState<number | null>(null);
  const [charmerId, setCharmerId] = useState<string | null>(null);
  const [stranger, setStranger] = useState('');
  const charmer = conditionId === CHARMED ? (charmerId ?? (stranger.trim() || undefined)) : undefined;

  return (
    <ActDialog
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
        options={conditions.map(({ id, name }) => ({ value: id, label: name }))}
        value={conditionId}
        onChange={setConditionId}
        description={byId(conditions, conditionId)?.description}
      />
      {conditionId === CHARMED && (
        <Row align="start">
          <Select
            label="Charmer"
            options={[
              { value: null, label: 'Someone not in the scene' },
              ...livingBeings(campaign).map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={charmerId}
            onChange={setCharmerId}
          />
          {charmerId === null && <TextField label="Charmer’s name" value={stranger} onDraft={setStranger} />}
        </Row>
      )}
      <SpanField label="Lasts" whenEmpty="Until ended" value={duration} onChange={setDuration} />
    </ActDialog>
  );
}
