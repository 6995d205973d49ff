import { Package, ShoppingBasket, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import { travellers } from '#shared/rules/party';
import { capacityOf, daysOfSupplies, loadOf } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
import { Button, goTo, Grid, Meter, Notice, NumberField, Panel } from '../../ui';
import { WithPlan } from '../plan/WithPlan';
import { figure } from '../words';
import { Animals, Gear } from './Baggage';
import { SuppliesChart } from './SuppliesChart';

export function SuppliesTab(): ReactNode {
  const campaign = useCampaign();
  const days = daysOfSupplies(campaign);
  const [load, capacity] = [loadOf(campaign), capacityOf(campaign)];
  const stocks = [
    ['rations', 'Rations', days && `${counted(days.food, 'day')} for ${travellers(campaign).length}`],
    ['water', 'Water', days && counted(days.water, 'dry day')],
    ['waterskins', 'Waterskins', 'water when full'],
    ['medicine', 'Medicine', 'doses'],
    ['purse', 'Purse', 'coins'],
  ] as const;
  return (
    <WithPlan>
      <Panel
        title="Stores"
        icon={Package}
        actions={
          <>
            <Button
              icon={Sprout}
              isDisabled={!days}
              onPress={() => goTo('travel', { tab: 'supplies', what: 'forage' })}
            >
              Forage…
            </Button>
            <Button
              icon={ShoppingBasket}
              onPress={() => goTo('travel', { tab: 'supplies', what: 'resupply' })}
            >
              Resupply…
            </Button>
          </>
        }
      >
        <Grid min={90} fit gap={2} align="start">
          {stocks.map(([key, label, description]) => (
            <NumberField
              key={key}
              label={label}
              description={description}
              decimal={key === 'purse'}
              value={campaign.supplies[key]}
              onCommit={(value) => dispatch({ type: 'setSupplies', changes: { [key]: value } })}
            />
          ))}
        </Grid>
        <Meter
          label="Load"
          value={load}
          max={capacity}
          valueText={`${figure(load)} of ${figure(capacity)}`}
          tone={load > capacity ? 'bad' : 'accent'}
        />
        {load > capacity && (
          <Notice tone="warn">
            Overloaded by {figure(load - capacity)}. The party can carry the sum of its Might scores, and what
            its animals bear. Nothing slows it unless you say so.
          </Notice>
        )}
      </Panel>
      <SuppliesChart campaign={campaign} />
      <Animals />
      <Gear />
    </WithPlan>
  );
}
