import { Package, ShoppingBasket, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, counted, someNames } from '#shared/core';
import { type Campaign, isWater } from '#shared/model';
import { travellers } from '#shared/rules/party';
import { capacityOf, countUngrazed, daysOfSupplies, loadOf } from '#shared/rules/supplies';
import { carries, isWorthListing } from '#shared/rules/gear';
import { currentPlace } from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import { GroupGear } from '../../things';
import { Button, Checkbox, Disclosure, goTo, Grid, Notice, NumberField, Panel, Stack } from '../../ui';
import { act, controlsOf, LoadMeter } from '../../widgets';
import { WithPlan } from '../plan/Plan';
import { figure } from '../words';
import { Animals } from './Animals';
import { Hirelings } from './Hirelings';
import { SuppliesChart } from './SuppliesChart';

function hasWater({ world, library }: Campaign): boolean {
  const waters = library.countries.filter(({ terrain }) => isWater(terrain));
  return !!world.map?.hexes || world.ways.some(({ countryId }) => byId(waters, countryId));
}

function gearAndWages(campaign: Campaign): string {
  const hirelings = travellers(campaign).filter(({ role }) => role === 'hireling');
  const gear = someNames(campaign.supplies.gear.filter(isWorthListing));
  return [hirelings.length > 0 && `Wages of ${someNames(hirelings)}`, gear].filter(Boolean).join(' · ');
}

export function SuppliesTab(): ReactNode {
  const supplies = useCampaign((campaign) => campaign.supplies);
  const days = useCampaign(daysOfSupplies);
  const mouths = useCampaign((campaign) => travellers(campaign).length);
  const fodder = useCampaign((campaign) => countUngrazed(campaign, currentPlace(campaign)));
  const [load, capacity] = [useCampaign(loadOf), useCampaign(capacityOf)];
  const overloadSlows = useCampaign(({ rules }) => rules.overloadSlows);
  const hasBoat = useCampaign((campaign) => carries(campaign, 'boat'));
  const folded = useCampaign(gearAndWages);
  const mayNeedBoat = useCampaign(hasWater);
  const { field } = controlsOf(supplies, (changes) => dispatch({ type: 'setSupplies', changes }));
  const stocks = [
    [
      'rations',
      'Rations',
      days &&
        `${counted(days.food, 'day')} for ${mouths}${fodder > 0 ? ` and ${counted(fodder, 'animal')}` : ''}`,
    ],
    ['water', 'Water', days && `lasts ${counted(days.water, 'day')}`],
    ['waterskins', 'Waterskins', 'each holds 1 water'],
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
            <Button icon={ShoppingBasket} onPress={() => goTo('travel', { tab: 'supplies', what: 'market' })}>
              Buy and sell…
            </Button>
          </>
        }
      >
        <Grid min={90} fit gap={2} align="start">
          {stocks.map(([key, label, description]) => (
            <NumberField
              key={key}
              {...field(key, label)}
              description={description}
              decimal={key === 'purse'}
            />
          ))}
        </Grid>
        {(hasBoat || mayNeedBoat) && (
          <Checkbox
            label="Has a boat"
            isSelected={hasBoat}
            onChange={(has) => act({ type: 'setCampGear', use: 'boat', has })}
            description="With it the party can cross water by itself."
          />
        )}
        <LoadMeter label="Load" load={load} capacity={capacity} />
        {load > capacity && (
          <Notice tone="warn">
            Overloaded by {figure(load - capacity)}. The party can carry the sum of its Might scores, and what
            its animals bear.{' '}
            {overloadSlows && 'On land it goes at half pace, and not at all with over twice that.'}
          </Notice>
        )}
      </Panel>
      <SuppliesChart />
      <Animals />
      <Disclosure title="Gear and wages" summary={folded}>
        <Stack>
          <GroupGear />
          <Hirelings />
        </Stack>
      </Disclosure>
    </WithPlan>
  );
}
