import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { afflictionsInScene, CHARMED, usualDealer } from '#shared/rules/ailments';
import { findBeing, livingBeings } from '#shared/rules/party';
import { useCampaign } from '../../store';
import { DiceField, optionsOf, Row, Select, TextField } from '../../ui';
import { PoisonSelect, useForm, useFormState } from '../../widgets';
import { PatientsDialog, type DialogProps } from './PatientsDialog';
import { useRealRoll } from './useRealRoll';

export function HealthDialog({ kind, ...props }: DialogProps & { kind: 'damage' | 'heal' }): ReactNode {
  const [form, { draft, choice }] = useForm(
    kind,
    { amount: '', source: '', poisonId: null as string | null },
    props.who,
  );
  const amount = form.amount.trim();
  const [total, totalBox] = useRealRoll('Real roll', props.who, amount);
  const change = { amount, total, source: form.source.trim() || undefined };
  // Who deals it matters only to a charm, which it may end or bring.
  const dealers = useCampaign((campaign) => {
    const bearsOnCharm = [
      byId(campaign.library.poisons, form.poisonId),
      ...afflictionsInScene(campaign),
    ].some((cause) => cause?.conditionId === CHARMED);
    return kind === 'damage' && bearsOnCharm ? optionsOf(livingBeings(campaign)) : undefined;
  });
  const usual = useCampaign((campaign) => {
    const victim = findBeing(campaign, props.who[0] ?? '');
    return (victim && usualDealer(campaign, victim)?.id) ?? null;
  });
  const [by, setBy] = useFormState('dealer', usual, [props.who, usual, dealers]);
  const title = kind === 'damage' ? 'Deal damage' : 'Heal';

  return (
    <PatientsDialog
      {...props}
      title={title}
      verb={title}
      commandFor={(who) => {
        if (amount === '') return 'Give a number or dice.';
        return kind === 'damage'
          ? { type: 'damage', who, ...change, poisonId: form.poisonId, by }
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
      {dealers && (
        <Select
          label="Dealt by"
          description="Damage from a charmer’s side ends the charm."
          options={[{ value: null, label: 'Nobody' }, ...dealers]}
          value={by}
          onChange={setBy}
        />
      )}
    </PatientsDialog>
  );
}
