import { PawPrint, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, listed, type ListEdit } from '#shared/core';
import { type Animal, ANIMAL_KINDS, type Campaign, type Provision } from '#shared/model';
import { travellers } from '#shared/rules/party';
import { ANIMAL_NEEDS, ANIMALS, type Deal, isWeak, withKind } from '#shared/rules/supplies';
import { countMounts, gaitOf, horsesLacking } from '#shared/rules/travel';
import { MarketDialog } from '../../market';
import { dispatch, useCampaign } from '../../store';
import { type CommitResult, MenuButton, NumberField, Panel, Select, Text, TextField } from '../../ui';
import { type ListRow, ListTable } from '../../widgets';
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

const editAnimals = (edit: ListEdit<Animal>): CommitResult => dispatch({ type: 'editAnimals', edit });

function daysWithout(of: Provision): (row: ListRow<Animal>) => ReactNode {
  return ({ item, change }) => (
    <NumberField
      label={`${item.name}: days without ${of}`}
      hideLabel
      width={52}
      value={item.daysWithout[of]}
      onCommit={(days) => change({ daysWithout: { ...item.daysWithout, [of]: days } })}
    />
  );
}

export function Animals(): ReactNode {
  const { animals, gait, unmounted } = useCampaign((campaign) => ({
    animals: campaign.supplies.animals,
    gait: describeGait(campaign),
    unmounted: horsesLacking(campaign),
  }));
  const [order, setOrder] = useState<Deal['buy']>();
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
              description: `Carries ${ANIMALS[value].carries}`,
              onAction: () => setOrder({ [value]: 1 }),
            })),
            {
              label: 'Horses for everyone',
              isDisabled: unmounted <= 0,
              onAction: () => setOrder({ horse: unmounted }),
            },
          ]}
        />
      }
    >
      {order && <MarketDialog first={order} onClose={() => setOrder(undefined)} />}
      <ListTable<Animal>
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
          'Days unfed': daysWithout('food'),
          'Days unwatered': daysWithout('water'),
        }}
      />
      {weak.length > 0 && (
        <Text as="p" tone="warn">
          Too weak to be ridden, and carrying half: {listed(weak)}. They recover after a day with food and
          water. An animal dies after {ANIMAL_NEEDS.water.kills} days without water, or{' '}
          {ANIMAL_NEEDS.food.kills} without food.
        </Text>
      )}
    </Panel>
  );
}
