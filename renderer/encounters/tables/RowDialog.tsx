import { CornerDownRight, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, type ListEdit, titled } from '#shared/core';
import { rangeText } from '#shared/core/text';
import { type Row, STOCKS, type Table, TAKEN, type Taken } from '#shared/model';
import type { Command } from '#shared/play';
import { blankTrapDesign } from '#shared/rules/perception';
import { nextCountIn, TAKEN_NAMES, termsOf } from '#shared/rules/tables';
import { TrapDesignFields } from '../../checks';
import { currentCampaign, dispatch, useCampaign } from '../../store';
import { KIND_COLUMNS } from '../../things';
import {
  Button,
  ComboBox,
  type CommitResult,
  Dialog,
  DiceField,
  IconButton,
  optionsOf,
  Panel,
  Row as Line,
  Segmented,
  Select,
  Text,
  TextField,
  useByName,
} from '../../ui';
import { AddButton, ListTable, useAct } from '../../widgets';
import { TEMPER_OPTIONS } from '../tempers';
import styles from './Tables.module.css';

interface PartProps {
  row: Row;
  at: { tableId: string; row: number };
  act: (command: Command) => boolean;
}

function CreaturesPart({ row, at, act }: PartProps): ReactNode {
  const all = useCampaign(({ library }) => library.creatures);
  const choices = useByName(all);
  const { creatures } = row;
  const edit = (edit: ListEdit<Row['creatures'][number]>): void =>
    void act({ type: 'editRowCreatures', ...at, edit });
  return (
    <Panel
      bare
      title="Creatures"
      subtitle="If the row’s text has the same dice, such as 2d4, they are rolled once for both."
    >
      {creatures.map((band, index) => {
        const name = byId(all, band.creatureId)?.name;
        return (
          <Line key={index} wrap={false}>
            <DiceField
              hideLabel
              label={`How many: ${name}`}
              width={90}
              value={band.count}
              onCommit={(count) => edit({ verb: 'change', at: index, changes: { count } })}
            />
            <Text strong>{name}</Text>
            <IconButton
              size="small"
              icon={X}
              label={`Remove ${name}`}
              onPress={() => edit({ verb: 'remove', at: index })}
            />
          </Line>
        );
      })}
      <ComboBox
        key={`after ${creatures.length}`}
        hideLabel
        label="Add a creature"
        placeholder="Add a creature…"
        options={optionsOf(choices)}
        value={null}
        onChange={(creatureId) => edit({ verb: 'add', items: [{ creatureId, count: nextCountIn(row) }] })}
      />
      {creatures.length > 0 && (
        <Select
          label="Their temper in this row"
          options={[{ value: null, label: 'As usual for each creature' }, ...TEMPER_OPTIONS]}
          value={row.temper ?? null}
          onChange={(temper) => act({ type: 'setRowTemper', ...at, temper })}
        />
      )}
    </Panel>
  );
}

function GivingPart({ row, at }: PartProps): ReactNode {
  const field = (side: 'gives' | 'takes', of: Taken): ReactNode => (
    <DiceField
      key={`${side} ${of}`}
      allowsEmpty
      label={`${titled(side)} ${TAKEN_NAMES[of]}`}
      placeholder=""
      value={termsOf(row).find((term) => term.side === side && term.of === of)?.dice ?? ''}
      onCommit={(dice) => dispatch({ type: 'setRowAmount', ...at, side, of, dice })}
    />
  );
  return (
    <Panel
      bare
      title="Gains and losses"
      subtitle="Dice or a number. If the row’s text has the same dice, they are rolled once for both."
    >
      <div className={styles.giving}>
        {STOCKS.map((of) => field('gives', of))}
        <span />
        {TAKEN.map((of) => field('takes', of))}
      </div>
      {row.creatures.length > 0 && (row.gives ?? row.gear ?? row.takes?.purse) && (
        <Text tone="soft" size="small">
          Gifts and coins change hands only if the creatures are met in peace.
        </Text>
      )}
    </Panel>
  );
}

type GivenGear = NonNullable<Row['gear']>[number];

function GearPart({ row: { gear = [] }, at }: PartProps): ReactNode {
  const onEdit = (edit: ListEdit<GivenGear>): CommitResult => dispatch({ type: 'editRowGear', ...at, edit });
  return (
    <Panel
      bare
      title="Gear that it gives"
      actions={
        <AddButton
          size="small"
          onEdit={onEdit}
          blank={() => ({ name: 'Gear', count: '1', load: 0, value: 0 })}
        >
          Add gear
        </AddButton>
      }
    >
      <ListTable<GivenGear>
        label="Gear that it gives"
        items={gear}
        onEdit={onEdit}
        wide={['Name']}
        size="small"
        columns={{
          Name: ({ field, index }) => <TextField {...field('name', `Name of thing ${index + 1}`)} />,
          Count: ({ field, item }) => <DiceField {...field('count', `Count of ${item.name}`)} width={64} />,
          ...KIND_COLUMNS,
        }}
      />
    </Panel>
  );
}

function TablesPart({ row: { tableIds }, at, act }: PartProps): ReactNode {
  const tables = useByName(useCampaign(({ library }) => library.tables));
  return (
    <Panel bare title="Other tables">
      {tableIds.map((id, index) => {
        const name = byId(tables, id)?.name;
        return (
          <Line key={index} wrap={false}>
            <CornerDownRight size={15} aria-hidden />
            <Text strong>{name}</Text>
            <IconButton
              size="small"
              icon={X}
              label={`Stop rolling on ${name}`}
              onPress={() => act({ type: 'editRowTables', ...at, edit: { verb: 'remove', at: index } })}
            />
          </Line>
        );
      })}
      <Select
        hideLabel
        label="Also roll on"
        placeholder="Also roll on…"
        options={optionsOf(tables)}
        value={null}
        onChange={(id) => act({ type: 'editRowTables', ...at, edit: { verb: 'add', items: [id] } })}
      />
    </Panel>
  );
}

function ExposurePart({ row: { exposure }, at, act }: PartProps): ReactNode {
  const hazards = useCampaign(({ library: { diseases, poisons } }) => [
    ...diseases.map(({ id, name, dc }) => ({ to: 'disease' as const, id, name, dc })),
    ...poisons.map(({ id, name, dc }) => ({ to: 'poison' as const, id, name, dc })),
  ]);
  const expose = (exposure: Row['exposure']): boolean =>
    act({ type: 'editRow', ...at, changes: { exposure } });
  const options = hazards.map(({ to, name, dc }, value) => ({
    value,
    label: name,
    description: `A ${to}, DC ${dc}`,
  }));

  function choose(index: number): void {
    const hazard = hazards[index];
    expose(hazard ? { to: hazard.to, id: hazard.id, who: exposure?.who ?? 'all' } : null);
  }

  return (
    <Panel bare title="Disease or poison">
      <Line>
        <Select
          hideLabel
          label="Exposes the party to"
          options={[{ value: -1, label: 'None' }, ...options]}
          value={hazards.findIndex(({ to, id }) => to === exposure?.to && id === exposure.id)}
          onChange={choose}
        />
        {exposure && (
          <Segmented
            hideLabel
            label="Who is exposed"
            value={exposure.who}
            onChange={(who) => expose({ ...exposure, who })}
            options={[
              { value: 'all', label: 'Everyone' },
              { value: 'one', label: 'One, by the dice' },
            ]}
          />
        )}
      </Line>
    </Panel>
  );
}

function TrapPart({ row: { trap }, at, act }: PartProps): ReactNode {
  const set = (trap: Row['trap']): void => void act({ type: 'editRow', ...at, changes: { trap } });
  const toggle = (
    <Button
      size="small"
      icon={trap ? X : Plus}
      onPress={() => set(trap ? null : blankTrapDesign(currentCampaign()))}
    >
      {trap ? 'Remove the trap' : 'Place a trap'}
    </Button>
  );
  return (
    <Panel bare title="Trap" actions={toggle}>
      {trap && <TrapDesignFields value={trap} onChange={set} />}
    </Panel>
  );
}

type RowDialogProps = { table: Table; index: number; onClose: () => void };

/** What a row does besides being read out. */
export function RowDialog({ table, index, onClose }: RowDialogProps): ReactNode {
  const [act, refusal] = useAct();
  const row = table.rows[index];
  if (!row) return null;
  const part = { row, at: { tableId: table.id, row: index }, act };
  return (
    <Dialog title={`What ${rangeText(row)} brings`} onClose={onClose} verb="Done">
      {row.text && (
        <Text as="p" tone="soft">
          {row.text}
        </Text>
      )}
      {refusal}
      <CreaturesPart {...part} />
      <GivingPart {...part} />
      <GearPart {...part} />
      <TablesPart {...part} />
      <ExposurePart {...part} />
      <TrapPart {...part} />
    </Dialog>
  );
}
