import {
  Biohazard,
  CornerDownRight,
  FlaskConical,
  Moon,
  PawPrint,
  Sparkles,
  Trash2,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, counted } from '#shared/core';
import { rangeText } from '#shared/core/text';
import type { Row, Table } from '#shared/model';
import { exposedTo, RARITIES, rarityOf, typedRange } from '#shared/rules/tables';
import { dispatch, useCampaign } from '../../store';
import { Badge, MenuButton, percent, Text, TextArea, TextField, type CommitResult } from '../../ui';
import { act } from '../../widgets';
import { GivingBadges } from './GivingBadges';
import styles from './Tables.module.css';
import type { Relayout } from './useRelayout';

interface RowLineProps {
  table: Table;
  row: Row;
  index: number;
  chance: number | undefined;
  isTroubled: boolean;
  relayout: Relayout;
  onOpen: () => void;
}

function Effects({ row }: { row: Row }): ReactNode {
  const { quiet, tableIds, creatures, exposure, trap } = row;
  const { tables, bands, hazard } = useCampaign(({ library }) => ({
    tables: tableIds.map((id) => byId(library.tables, id)?.name),
    bands: creatures.map(
      ({ creatureId, count }) => `${count} × ${byId(library.creatures, creatureId)?.name}`,
    ),
    hazard: exposure && exposedTo(library, exposure)?.name,
  }));
  if (quiet) return null;
  return (
    <div className={styles.effects}>
      {tables.map((name, index) => (
        <Badge key={index} tone="info" icon={CornerDownRight}>
          {name}
        </Badge>
      ))}
      {bands.map((band, index) => (
        <Badge key={index} icon={PawPrint}>
          {band}
        </Badge>
      ))}
      <GivingBadges row={row} />
      {exposure && (
        <Badge tone="warn" icon={exposure.to === 'disease' ? Biohazard : FlaskConical}>
          {hazard}
        </Badge>
      )}
      {trap && (
        <Badge tone="warn" icon={TriangleAlert}>
          {trap.name}
        </Badge>
      )}
    </div>
  );
}

export function RowLine({
  table,
  row,
  index,
  chance,
  isTroubled,
  relayout,
  onOpen,
}: RowLineProps): ReactNode {
  const name = `Row ${index + 1}`;

  const at = { tableId: table.id, row: index };
  const edit = (changes: Partial<Row>): CommitResult => dispatch({ type: 'editRow', ...at, changes });

  function setRange(text: string): CommitResult {
    const range = typedRange(text, table.die);
    return range ? edit(range) : { message: 'Try 7 or 81–95.' };
  }

  function remove(): void {
    if (relayout.follows) relayout.propose({ type: 'removeRow', ...at, closeUp: true });
    else act({ type: 'removeRow', ...at, closeUp: false });
  }

  const rarities = RARITIES.map(({ name: label, points }) => ({
    label,
    description: `${counted(points, 'point')} in 100`,
    onAction: () => relayout.propose({ type: 'setRarity', ...at, points }),
  }));

  return (
    <>
      <span role="rowheader" className={styles.number}>
        {index + 1}
        {isTroubled && <TriangleAlert size={12} aria-label="Has a problem" />}
      </span>
      <div role="cell" className={styles.range}>
        <TextField hideLabel label={`${name} range`} value={rangeText(row)} onCommit={setRange} />
      </div>
      <div role="cell">
        <TextArea
          hideLabel
          label={`${name} result`}
          rows={1}
          placeholder="2d4 bandits"
          value={row.text}
          onCommit={(text) => edit({ text })}
        />
        <Effects row={row} />
      </div>
      <div role="cell" className={styles.chance}>
        <b>
          {chance === undefined
            ? '?'
            : percent(chance, Math.abs(chance * 100 - Math.round(chance * 100)) < 1e-9 ? 0 : 2)}
        </b>
        {row.quiet ? (
          <Text tone="faint">No encounter</Text>
        ) : (
          <MenuButton
            size="small"
            variant="quiet"
            label={chance ? rarityOf(chance).name : 'Rarity'}
            items={rarities}
          />
        )}
      </div>
      <div role="cell">
        <MenuButton
          hideLabel
          size="small"
          label={`More for row ${index + 1}`}
          items={[
            {
              label: 'What it brings…',
              description: 'Creatures, gains and losses, tables, exposure, a trap',
              icon: Sparkles,
              isDisabled: row.quiet,
              onAction: onOpen,
            },
            {
              label: row.quiet ? 'Make it an encounter' : 'Make it “no encounter”',
              icon: Moon,
              onAction: () => edit({ quiet: !row.quiet }),
            },
            { label: 'Delete the row', icon: Trash2, isDanger: true, onAction: remove },
          ]}
        />
      </div>
    </>
  );
}
