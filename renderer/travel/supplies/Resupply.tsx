import { useState, type ReactNode } from 'react';
import { capacityOf, formatCoins, loadOf, priceOf } from '#shared/rules/supplies';
import { useCampaign } from '../../store';
import { dropRequest, Grid, NumberField } from '../../ui';
import { CommandDialog, useForm } from '../../widgets';
import { LoadMeter } from './LoadMeter';

export function Resupply(): ReactNode {
  const rules = useCampaign((campaign) => campaign.rules);
  const purse = useCampaign(({ supplies }) => supplies.purse);
  const [goods, { draft }] = useForm({ rations: 0, water: 0, medicine: 0 });
  const [agreed, setAgreed] = useState<number | null>(null);
  const fields = [
    ['rations', 'Rations', `${formatCoins(rules.prices.ration)} each`],
    ['water', 'Water', 'free'],
    ['medicine', 'Medicine', `${formatCoins(rules.prices.medicine)} a dose`],
  ] as const;
  const load = useCampaign(
    (campaign) =>
      loadOf(campaign) + loadOf({ rules, supplies: { ...campaign.supplies, ...goods, gear: [] } }),
  );
  const capacity = useCampaign(capacityOf);
  return (
    <CommandDialog
      title="Resupply"
      verb="Resupply"
      cancel="Cancel"
      button={{ isDisabled: fields.every(([key]) => goods[key] === 0) }}
      command={{ type: 'resupply', ...goods, cost: agreed ?? undefined }}
      onClose={dropRequest}
    >
      <Grid min={90} fit gap={2} align="start">
        {fields.map(([key, label, description]) => (
          <NumberField
            key={key}
            {...draft(key, label)}
            description={description}
            autoFocus={key === 'rations'}
            min={0}
          />
        ))}
      </Grid>
      <NumberField
        label="Cost"
        description={`Type another price if they haggle, or 0 for a gift. The purse holds ${formatCoins(purse)}.`}
        decimal
        allowsEmpty
        min={0}
        placeholder={String(priceOf(rules, goods))}
        value={agreed}
        onDraft={setAgreed}
      />
      <LoadMeter label="Load afterwards" load={load} capacity={capacity} />
    </CommandDialog>
  );
}
