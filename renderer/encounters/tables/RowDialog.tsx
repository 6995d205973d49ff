import { CornerDownRight, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byId } from '#shared/core';
import { findDice } from '#shared/core/dice';
import { rangeText } from '#shared/core/text';
import type { Row, Table } from '#shared/model';
import { blankTrapDesign } from '#shared/rules/perception';
import { TrapDesignFields } from '../../checks';
import { useCampaign } from '../../store';
import {
  Button,
  ComboBox,
  Dialog,
  DiceField,
  IconButton,
  Notice,
  optionsOf,
  Panel,
  Row as Line,
  Segmented,
  Select,
  Text,
  type CommitResult,
  useByName,
} from '../../ui';
import { editRow } from './edit';

interface PartProps {
  row: Row;
  change: (changes: Partial<Row>) => CommitResult;
}

function CreaturesPart({ row: { creatures, text }, change }: PartProps): ReactNode {
  const library = useCampaign((campaign) => campaign.library);
  const choices = useByName(library.creatures);
  const count = findDice(text)[creatures.length]?.dice.text ?? '1';
  return (
    <Panel bare title="Creatures" subtitle="A count that the result also holds shares its roll.">
      {creatures.map((band, index) => {
        const name = byId(library.creatures, band.creatureId)?.name;
        return (
          <Line key={index} wrap={false}>
            <DiceField
              hideLabel
              label={`How many: ${name}`}
              width={90}
              value={band.count}
              onCommit={(typed) => change({ creatures: creatures.with(index, { ...band, count: typed }) })}
            />
            <Text strong>{name}</Text>
            <IconButton
              size="small"
              icon={X}
              label={`Remove ${name}`}
              onPress={() => change({ creatures: creatures.toSpliced(index, 1) })}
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
        onChange={(creatureId) => change({ creatures: [...creatures, { creatureId, count }] })}
      />
    </Panel>
  );
}

function TablesPart({ row: { tableIds }, change }: PartProps): ReactNode {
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
              onPress={() => change({ tableIds: tableIds.toSpliced(index, 1) })}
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
        onChange={(id) => change({ tableIds: [...tableIds, id] })}
      />
    </Panel>
  );
}

function ExposurePart({ row: { exposure }, change }: PartProps): ReactNode {
  const { diseases, poisons } = useCampaign().library;
  const hazards = [
    ...diseases.map(({ id, name, dc }) => ({ to: 'disease' as const, id, name, dc })),
    ...poisons.map(({ id, name, dc }) => ({ to: 'poison' as const, id, name, dc })),
  ];
  const options = hazards.map(({ to, name, dc }, value) => ({
    value,
    label: name,
    description: `A ${to}, DC ${dc}`,
  }));

  function choose(index: number): void {
    const hazard = hazards[index];
    change({ exposure: hazard ? { to: hazard.to, id: hazard.id, who: exposure?.who ?? 'all' } : null });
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
            onChange={(who) => change({ exposure: { ...exposure, who } })}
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

function TrapPart({ row: { trap }, change }: PartProps): ReactNode {
  const campaign = useCampaign();
  const toggle = (
    <Button
      size="small"
      icon={trap ? X : Plus}
      onPress={() => change({ trap: trap ? null : blankTrapDesign(campaign) })}
    >
      {trap ? 'Remove the trap' : 'Place a trap'}
    </Button>
  );
  return (
    <Panel bare title="Trap" actions={toggle}>
      {trap && <TrapDesignFields value={trap} onChange={(design) => change({ trap: design })} />}
    </Panel>
  );
}

/** What a row does besides being read out. */
export function RowDialog({
  table,
  index,
  onClose,
}: {
  table: Table;
  index: number;
  onClose: () => void;
}): ReactNode {
  const [problem, setProblem] = useState<string>();
  const row = table.rows[index];
  if (!row) return null;
  const change = (changes: Partial<Row>): void => setProblem(editRow(table, index, changes)?.message);
  return (
    <Dialog
      title={`What ${rangeText(row)} brings`}
      onClose={onClose}
      actions={
        <Button variant="primary" onPress={onClose}>
          Done
        </Button>
      }
    >
      {row.text && (
        <Text as="p" tone="soft">
          {row.text}
        </Text>
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <CreaturesPart row={row} change={change} />
      <TablesPart row={row} change={change} />
      <ExposurePart row={row} change={change} />
      <TrapPart row={row} change={change} />
    </Dialog>
  );
}
