import { Backpack, PawPrint, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, type ListEdit } from '#shared/core';
import { type Animal, ANIMAL_KINDS, type Campaign, type Supplies } from '#shared/model';
import { travellers } from '#shared/rules/party';
import { ANIMALS, blankAnimal, countMounts, gaitOf, horsesLacking, withKind } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
import { MenuButton, newId, NumberField, Panel, Select, TextField, type CommitResult } from '../../ui';
import { act, AddButton, ListTable } from '../../widgets';
import { optionsFrom } from '../words';

const KINDS = optionsFrom(ANIMAL_KINDS, (kind) => ANIMALS[kind].name);

function describeGait(campaign: Campaign): string {
  const gait = gaitOf(campaign);
  if (gait !== 'foot')
    return `Everyone rides${gait === 'exceptional' ? ' an exceptional horse' : ', at double pace'}.`;
  const mounts = countMounts(campaign);
  if (mounts === 0) return 'The party walks.';
  return `The party walks: ${counted(mounts, 'mount')} for ${travellers(campaign).length}.`;
}

const editAnimals = (edit: ListEdit<Animal>): CommitResult => dispatch({ type: 'editAnimals', edit });

export function Animals(): ReactNode {
  const { animals, gait, unmounted } = useCampaign((campaign) => ({
    animals: campaign.supplies.animals,
    gait: describeGait(campaign),
    unmounted: horsesLacking(campaign),
  }));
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
              adds: true,
              onAction: () =>
                act({ type: 'editAnimals', edit: { verb: 'add', items: [blankAnimal(newId(), value)] } }),
            })),
            {
              label: 'Horses for everyone',
              isDisabled: unmounted <= 0,
              adds: true,
              onAction: () => act({ type: 'mountEveryone' }),
            },
          ]}
        />
      }
    >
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
        }}
      />
    </Panel>
  );
}

const editGear = (edit: ListEdit<Supplies['gear'][number]>): CommitResult =>
  dispatch({ type: 'editGear', edit });

export function Gear(): ReactNode {
  const gear = useCampaign(({ supplies }) => supplies.gear);
  return (
    <Panel
      title="Gear"
      icon={Backpack}
      subtitle="A ration or a day’s water has a load of 1."
      actions={
        <AddButton onEdit={editGear} blank={() => ({ id: newId(), name: 'Gear', load: 1 })}>
          Add gear
        </AddButton>
      }
    >
      <ListTable
        label="Gear"
        items={gear}
        onEdit={editGear}
        wide={['Name']}
        columns={{
          Name: ({ field, index }) => <TextField {...field('name', `Name of gear ${index + 1}`)} />,
          Load: ({ field, item }) => (
            <NumberField {...field('load', `Load of ${item.name}`)} width={72} decimal />
          ),
        }}
      />
    </Panel>
  );
}
