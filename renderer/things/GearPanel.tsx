import { ArrowRightLeft, Backpack } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber, type ListEdit, someNames, sum } from '#shared/core';
import type { Character, Gear } from '#shared/model';
import { gearOf, isWorthListing, totalsOf } from '#shared/rules/gear';
import { travellers } from '#shared/rules/party';
import { formatCoins } from '#shared/rules/supplies';
import { campaignOf, wholeOf } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import {
  Button,
  type CommitResult,
  Disclosure,
  IconButton,
  newId,
  NumberField,
  Panel,
  Popover,
  Row,
  Stack,
  Text,
  TextField,
} from '../ui';
import { act, actAndEnd, AddButton, ListTable, useFormState } from '../widgets';
import { KIND_COLUMNS } from './GearFields';

interface Holder {
  groupId: string;
  /** Left out for what the group has in common. */
  who?: string;
}

function Takers({ item, groupId, onDone }: { item: Gear; groupId: string; onDone: () => void }): ReactNode {
  const living = useCampaign((viewed) => travellers(campaignOf(wholeOf(viewed), groupId)));
  const [count, setCount] = useFormState('gear to pass', item.count, item);
  const takers = [{ id: undefined, name: 'The group' }, ...living].filter(({ id }) => id !== item.ownerId);
  return (
    <Stack gap={2} style={{ maxWidth: 280 }}>
      {item.count > 1 && (
        <NumberField label="How many" width={92} min={1} max={item.count} value={count} onDraft={setCount} />
      )}
      <Row gap={1}>
        {takers.map(({ id, name }) => (
          <Button
            key={id ?? ''}
            size="small"
            onPress={() =>
              actAndEnd({ type: 'passGear', groupId, gearId: item.id, to: id, count }) && onDone()
            }
          >
            <Text truncate>{name}</Text>
          </Button>
        ))}
      </Row>
    </Stack>
  );
}

function editorOf(holder: Holder): (edit: ListEdit<Gear>) => CommitResult {
  return (edit) => dispatch({ type: 'editGear', ...holder, edit });
}

function GearTable({ gear, label, ...holder }: Holder & { gear: Gear[]; label: string }): ReactNode {
  return (
    <ListTable<Gear>
      label={label}
      items={gear}
      onEdit={editorOf(holder)}
      wide={['Name']}
      size="small"
      columns={{
        Name: ({ field, index }) => <TextField {...field('name', `Name of gear ${index + 1}`)} />,
        Count: ({ field, item }) => <NumberField {...field('count', `Count of ${item.name}`)} width={58} />,
        ...KIND_COLUMNS,
        Give: ({ item }) => (
          <Popover
            label={`Give ${item.name} to`}
            placement="bottom end"
            trigger={<IconButton size="small" icon={ArrowRightLeft} label={`Give ${item.name} to…`} />}
          >
            {(close) => <Takers item={item} groupId={holder.groupId} onDone={close} />}
          </Popover>
        ),
      }}
    />
  );
}

function AddGear({ children, ...holder }: Holder & { children: string }): ReactNode {
  const blank = (): Gear => ({ id: newId(), name: 'Gear', count: 1, load: 1, value: 0 });
  return (
    <AddButton size={holder.who ? 'small' : undefined} onEdit={editorOf(holder)} blank={blank}>
      {children}
    </AddButton>
  );
}

function totalsInWords(gear: Gear[]): string {
  const value = sum(gear.map((item) => item.count * item.value));
  return `a load of ${formatNumber(totalsOf(gear).load, 2)}${value > 0 ? `, worth ${formatCoins(value)}` : ''}`;
}

/** What the group in view has in common, and beneath it each member's own. */
export function GroupGear(): ReactNode {
  const supplies = useCampaign(({ supplies: { gear } }) => ({ gear }));
  const [party, groupId] = [
    useCampaign((campaign) => campaign.party),
    useCampaign((campaign) => campaign.groupId),
  ];
  return (
    <Panel
      title="Gear"
      icon={Backpack}
      subtitle={`In all, ${totalsInWords(supplies.gear)}. Load and value are per item.`}
      actions={<AddGear groupId={groupId}>Add gear</AddGear>}
    >
      <GearTable label="Gear" groupId={groupId} gear={gearOf(supplies, undefined)} />
      {party.map(({ id, name }) => {
        const own = gearOf(supplies, id);
        return (
          own.some(isWorthListing) && (
            <Disclosure key={id} title={`${name}’s own`} summary={someNames(own)}>
              <GearTable label={`${name}’s gear`} groupId={groupId} who={id} gear={own} />
            </Disclosure>
          )
        );
      })}
    </Panel>
  );
}

/** On a character's sheet. */
export function OwnGear({ character: { id, name, groupId, death } }: { character: Character }): ReactNode {
  const gear = useCampaign((viewed) => gearOf(campaignOf(wholeOf(viewed), groupId).supplies, id));
  const commands = gear.map((item) => ({ type: 'passGear', gearId: item.id }) as const);
  return (
    <Panel
      title="Gear"
      subtitle={gear.length > 0 && `In all, ${totalsInWords(gear)}.`}
      actions={
        !death && (
          <AddGear groupId={groupId} who={id}>
            Add gear
          </AddGear>
        )
      }
    >
      <GearTable label={`${name}’s gear`} groupId={groupId} who={id} gear={gear} />
      {death && gear.length > 0 && (
        <Row>
          <Text tone="soft">The others carry these, and use what they need.</Text>
          <Button
            size="small"
            onPress={() => act({ type: 'batch', label: `Share out ${name}’s gear`, groupId, commands })}
          >
            Give all to the group
          </Button>
        </Row>
      )}
    </Panel>
  );
}
