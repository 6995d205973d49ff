import { PawPrint, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, listed, type ListEdit, toHundredths } from '#shared/core';
import {
  type Animal,
  ANIMAL_KINDS,
  type AnimalKind,
  type Campaign,
  MOST_ANIMALS,
  PROVISIONS,
} from '#shared/model';
import { travellers } from '#shared/rules/party';
import { ANIMALS, formatCoins, isWeak, withKind } from '#shared/rules/supplies';
import { countMounts, gaitOf, horsesLacking } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
import { type CommitResult, MenuButton, NumberField, Panel, Row, Select, Text, TextField } from '../../ui';
import { CommandDialog, ListTable, useForm } from '../../widgets';
import { optionsFrom } from '../words';

const KINDS = optionsFrom(ANIMAL_KINDS, (kind) => ANIMALS[kind].name);

function describeGait(campaign: Campaign): string {
  const gait = gaitOf(campaign);
  if (gait !== 'foot')
    return `Everyone rides${gait === 'exceptional' ? ' an exceptional horse' : ', at double pace'}.`;
  const mounts = countMounts(campaign);
  if (mounts === 0) return `${campaign.groupName} walks.`;
  return `${campaign.groupName} walks: ${counted(mounts, 'mount')} for ${travellers(campaign).length}.`;
}

interface Order {
  kind: AnimalKind;
  count: number;
}

function BuyAnimals({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const prices = useCampaign(({ rules }) => rules.prices);
  const purse = useCampaign(({ supplies }) => supplies.purse);
  const [{ kind, count }, { draft, choice }] = useForm(order);
  const [agreed, setAgreed] = useState<number | null>(null);
  return (
    <CommandDialog
      title="Add animals"
      verb="Add"
      cancel="Cancel"
      command={{ type: 'addAnimals', kind, count, cost: agreed ?? undefined }}
      onClose={onClose}
    >
      <Row align="start">
        <Select {...choice('kind', 'Kind')} options={KINDS} width={190} />
        <NumberField {...draft('count', 'How many')} min={1} max={MOST_ANIMALS} />
      </Row>
      <NumberField
        label="Cost"
        description={`Type another price if they haggle, or 0 for a gift. The purse holds ${formatCoins(purse)}.`}
        autoFocus
        decimal
        allowsEmpty
        min={0}
        placeholder={String(toHundredths(count * prices[kind]))}
        value={agreed}
        onDraft={setAgreed}
      />
    </CommandDialog>
  );
}

const editAnimals = (edit: ListEdit<Animal>): CommitResult => dispatch({ type: 'editAnimals', edit });

export function Animals(): ReactNode {
  const { animals, gait, unmounted, prices } = useCampaign((campaign) => ({
    animals: campaign.supplies.animals,
    gait: describeGait(campaign),
    unmounted: horsesLacking(campaign),
    prices: campaign.rules.prices,
  }));
  const [order, setOrder] = useState<Order>();
  const weak = animals.filter(isWeak).map(({ name }) => name);
  return (
    <Panel
      title="Animals"
      icon={PawPrint}
      subtitle={gait}
      actions={
        <MenuButton
          label="Add an animal"
          icon={Plus}
          items={[
            ...KINDS.map(({ value, label }) => ({
              label,
              description: `Carries ${ANIMALS[value].carries}, costs ${formatCoins(prices[value])}`,
              onAction: () => setOrder({ kind: value, count: 1 }),
            })),
            {
              label: 'Horses for everyone',
              isDisabled: unmounted <= 0,
              onAction: () => setOrder({ kind: 'horse', count: unmounted }),
            },
          ]}
        />
      }
    >
      {order && <BuyAnimals order={order} onClose={() => setOrder(undefined)} />}
      <ListTable
        label="Animals"
        items={animals}
        onEdit={editAnimals}
        wide={['Name', 'Kind']}
        columns={{
          Name: ({ field, index }) => <TextField {...field('name', `Name of animal ${index + 1}`)} />,
          Kind: ({ choice, change, item }) => (
            <Select
              {...choice('kind', `Kind of ${item.name}`)}
              options={KINDS}
              onChange={(kind) => change(withKind(item, kind))}
            />
          ),
          Carries: ({ field, item }) => (
            <NumberField {...field('carries', `${item.name} carries`)} width={72} />
          ),
          'Days without food, water': ({ change, item: { name, daysWithout } }) => (
            <Row wrap={false}>
              {PROVISIONS.map((of) => (
                <NumberField
                  key={of}
                  label={`${name}: days without ${of}`}
                  hideLabel
                  width={52}
                  value={daysWithout[of]}
                  onCommit={(days) => change({ daysWithout: { ...daysWithout, [of]: days } })}
                />
              ))}
            </Row>
          ),
        }}
      />
      {weak.length > 0 && (
        <Text as="p" tone="warn">
          Too weak to be ridden, and carrying half: {listed(weak)}. A day’s food and water mends that.
        </Text>
      )}
    </Panel>
  );
}
