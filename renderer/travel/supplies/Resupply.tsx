import { useState, type ReactNode } from 'react';
import { capacityOf, loadOf, priceOf } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
import { Button, Dialog, Grid, Meter, Notice, NumberField } from '../../ui';
import { coins, figure } from '../words';

export function Resupply({ onClose }: { onClose: () => void }): ReactNode {
  const campaign = useCampaign();
  const { supplies, rules } = campaign;
  const [goods, setGoods] = useState({ rations: 0, water: 0, medicine: 0 });
  const [agreed, setAgreed] = useState<number | null>(null);
  const [problem, setProblem] = useState<string>();
  const fields = [
    ['rations', 'Rations', `${coins(rules.prices.ration)} each`],
    ['water', 'Water', 'free'],
    ['medicine', 'Medicine', `${coins(rules.prices.medicine)} a dose`],
  ] as const;
  const stocked = { ...supplies };
  for (const [key] of fields) stocked[key] += goods[key];
  const [load, capacity] = [loadOf({ ...campaign, supplies: stocked }), capacityOf(campaign)];

  function buy(): void {
    const refusal = dispatch({ type: 'resupply', ...goods, cost: agreed ?? undefined });
    if (refusal) setProblem(refusal.message);
    else onClose();
  }

  return (
    <Dialog
      title="Resupply"
      onClose={onClose}
      onSubmit={buy}
      actions={
        <>
          <Button slot="close">Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={fields.every(([key]) => goods[key] === 0)}>
            Resupply
          </Button>
        </>
      }
    >
      <Grid min={90} fit gap={2} align="start">
        {fields.map(([key, label, description]) => (
          <NumberField
            key={key}
            label={label}
            description={description}
            autoFocus={key === 'rations'}
            min={0}
            value={goods[key]}
            onDraft={(value) => setGoods({ ...goods, [key]: value })}
          />
        ))}
      </Grid>
      <NumberField
        label="Cost"
        description={`Type another price if they haggle, or 0 for a gift. The purse holds ${coins(supplies.purse)}.`}
        decimal
        allowsEmpty
        min={0}
        placeholder={String(priceOf(rules, goods))}
        value={agreed}
        onDraft={setAgreed}
      />
      <Meter
        label="Load afterwards"
        value={load}
        max={capacity}
        valueText={`${figure(load)} of ${figure(capacity)}`}
        tone={load > capacity ? 'bad' : 'accent'}
      />
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
