import { type ReactNode, useState } from 'react';
import { DiceField, Row, TextField } from '../../ui';
import { PoisonSelect } from '../../widgets';
import { PatientsDialog, type DialogProps } from './PatientsDialog';
import { isRolled, RealRoll } from './RealRoll';

export function HealthDialog({ kind, ...props }: DialogProps & { kind: 'damage' | 'heal' }): ReactNode {
  const [typed, setTyped] = useState('');
  const [total, setTotal] = useState<number | null>(null);
  const [source, setSource] = useState('');
  const [poisonId, setPoisonId] = useState<string | null>(null);
  const amount = typed.trim();
  const change = {
    amount,
    total: isRolled(amount) ? (total ?? undefined) : undefined,
    source: source.trim() || undefined,
  };
  const title = kind === 'damage' ? 'Deal damage' : 'Heal';

  return (
    <PatientsDialog
      {...props}
      title={title}
      verb={title}
      commandFor={(who) => {
        if (amount === '') return 'Give a number or dice.';
        return kind === 'damage'
          ? { type: 'damage', who, ...change, poisonId }
          : { type: 'heal', who, ...change };
      }}
    >
      <Row align="start">
        <DiceField
          label="Amount"
          placeholder="7 or 2d6+1"
          autoFocus
          allowsEmpty
          value={typed}
          onDraft={setTyped}
          description="Dice are rolled for each."
        />
        <RealRoll label="Real roll" dice={amount} value={total} onChange={setTotal} />
      </Row>
      <Row align="start">
        <TextField
          label="From"
          placeholder={kind === 'damage' ? 'a fall' : 'a potion'}
          value={source}
          onDraft={setSource}
        />
        {kind === 'damage' && (
          <PoisonSelect label="Poisoned with" none="No poison" value={poisonId} onChange={setPoisonId} />
        )}
      </Row>
    </PatientsDialog>
  );
}
