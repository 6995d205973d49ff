import type { ReactNode } from 'react';
import { DiceField, Row, TextField } from '../../ui';
import { PoisonSelect, useForm } from '../../widgets';
import { PatientsDialog, type DialogProps } from './PatientsDialog';
import { useRealRoll } from './useRealRoll';

export function HealthDialog({ kind, ...props }: DialogProps & { kind: 'damage' | 'heal' }): ReactNode {
  const [form, { draft, choice }] = useForm({ amount: '', source: '', poisonId: null as string | null });
  const amount = form.amount.trim();
  const [total, totalBox] = useRealRoll('Real roll', amount);
  const change = { amount, total, source: form.source.trim() || undefined };
  const title = kind === 'damage' ? 'Deal damage' : 'Heal';

  return (
    <PatientsDialog
      {...props}
      title={title}
      verb={title}
      commandFor={(who) => {
        if (amount === '') return 'Give a number or dice.';
        return kind === 'damage'
          ? { type: 'damage', who, ...change, poisonId: form.poisonId }
          : { type: 'heal', who, ...change };
      }}
    >
      <Row align="start">
        <DiceField
          {...draft('amount', 'Amount')}
          placeholder="7 or 2d6+1"
          autoFocus
          allowsEmpty

          description="Dice are rolled for each."
        />
        {totalBox}
      </Row>
      <Row align="start">
        <TextField {...draft('source', 'From')} placeholder={kind === 'damage' ? 'a fall' : 'a potion'} />
        {kind === 'damage' && <PoisonSelect {...choice('poisonId', 'Poisoned with')} none="No poison" />}
      </Row>
    </PatientsDialog>
  );
}
