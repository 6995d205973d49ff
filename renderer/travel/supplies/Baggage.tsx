import { Backpack, PawPrint, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, type ListEdit } from '#shared/core';
import { type Animal, ANIMAL_KINDS, type AnimalKind, type Campaign, type Supplies } from '#shared/model';
import { travellers } from '#shared/rules/party';
import { ANIMALS, blankAnimal, countMounts, gaitOf, horsesLacking } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
import {
  IconButton,
  MenuButton,
  newId,
  NumberField,
  Panel,
  Select,
  Table,
  TextField,
  type CommitResult,
} from '../../ui';
import { act, AddButton, ListTable } from '../../widgets';
import { Headings } from '../Headings';
import { changedAt } from '../lists';
import { optionsFrom } from '../words';

const KINDS = optionsFrom(ANIMAL_KINDS, (kind) => ANIMALS[kind].name);

function change(changes: Partial<Supplies>): CommitResult {
  return dispatch({ type: 'setSupplies', changes });
}

function describeGait(campaign: Campaign): string {
  const gait = gaitOf(campaign);
  if (gait !== 'foot')
    return `Everyone rides${gait === 'exceptional' ? ' an exceptional horse' : ', at double pace'}.`;
  const mounts = countMounts(campaign);
  if (mounts === 0) return 'The party walks.';
  return `The party walks: ${counted(mounts, 'mount')} for ${travellers(campaign).length}.`;
}

/** A name or a load that came with the old kind goes with it. */
function asKind(animal: Animal, kind: AnimalKind): Partial<Animal> {
  const [old, next] = [ANIMALS[animal.kind], ANIMALS[kind]];
  return {
    kind,
    name: animal.name === old.name ? next.name : animal.name,
    carries: animal.carries === old.carries ? next.carries : animal.carries,
  };
}

export function Animals(): ReactNode {
  const campaign = useCampaign();
  const { animals } = campaign.supplies;
  const unmounted = horsesLacking(campaign);
  const add = (kind: AnimalKind, length = 1): boolean =>
    act({
      type: 'setSupplies',
      changes: { animals: [...animals, ...Array.from({ length }, () => blankAnimal(newId(), kind))] },
    });
  const set = (index: number, changes: Partial<Animal>): CommitResult =>
    change({ animals: changedAt(animals, index, changes) });
  return (
    <Panel
      title="Animals"
      icon={PawPrint}
      subtitle={describeGait(campaign)}
      actions={
        <MenuButton
          label="Add an animal"
          icon={Plus}
          items={[
            ...KINDS.map(({ value, label }) => ({
              label,
              description: `Carries ${ANIMALS[value].carries}`,
              adds: true,
              onAction: () => add(value),
            })),
            {
              label: 'Horses for everyone',
              isDisabled: unmounted <= 0,
              adds: true,
              onAction: () => add('horse', unmounted),
            },
          ]}
        />
      }
    >
      {animals.length > 0 && (
        <Table label="Animals">
          <Headings names={['Name', 'Kind', 'Carries']} wide={['Name', 'Kind']} />
          <tbody>
            {animals.map((animal, index) => (
              <tr key={animal.id}>
                <td>
                  <TextField
                    label={`Name of animal ${index + 1}`}
                    hideLabel
                    value={animal.name}
                    onCommit={(name) => set(index, { name })}
                  />
                </td>
                <td>
                  <Select
                    label={`Kind of ${animal.name}`}
                    hideLabel
                    options={KINDS}
                    value={animal.kind}
                    onChange={(kind) => set(index, asKind(animal, kind))}
                  />
                </td>
                <td>
                  <NumberField
                    label={`${animal.name} carries`}
                    hideLabel
                    width={72}
                    value={animal.carries}
                    onCommit={(carries) => set(index, { carries })}
                  />
                </td>
                <td>
                  <IconButton
                    icon={Trash2}
                    label={`Remove ${animal.name}`}
                    onPress={() => change({ animals: animals.toSpliced(index, 1) })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Panel>
  );
}

const editGear = (edit: ListEdit<Supplies['gear'][number]>): CommitResult =>
  dispatch({ type: 'editGear', edit });

export function Gear(): ReactNode {
  const { gear } = useCampaign().supplies;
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
