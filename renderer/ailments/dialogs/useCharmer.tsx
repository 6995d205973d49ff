import type { ReactNode } from 'react';
import { CHARMED } from '#shared/rules/ailments';
import { livingBeings } from '#shared/rules/party';
import { useCampaign } from '../../store';
import { optionsOf, Row, Select, TextField } from '../../ui';
import { useFormState } from '../../widgets';

/** For a condition that charms, its charmer's id or name, and the fields that ask for it. */
export function useCharmer(conditionId: string | undefined): [string | undefined, ReactNode] {
  const charmers = useCampaign((campaign) => optionsOf(livingBeings(campaign)));
  const [charmerId, setCharmerId] = useFormState<string | null>('charmer', null, charmers);
  const [stranger, setStranger] = useFormState('charmer’s name', '');
  if (conditionId !== CHARMED) return [undefined, null];
  const fields = (
    <Row align="start">
      <Select
        label="Charmer"
        options={[{ value: null, label: 'Someone not in the scene' }, ...charmers]}
        value={charmerId}
        onChange={setCharmerId}
      />
      {charmerId === null && <TextField label="Charmer’s name" value={stranger} onDraft={setStranger} />}
    </Row>
  );
  return [charmerId ?? (stranger.trim() || undefined), fields];
}
