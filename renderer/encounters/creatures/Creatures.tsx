import { Copy, PawPrint, Swords, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { someNames } from '#shared/core';
import { tablesBringing } from '#shared/rules/tables';
import { type Brought, useCatch } from '../../intake';
import { dispatch, useCampaign } from '../../store';
import { Button, EmptyState, goTo, MenuButton, Panel, Row, Text, TextField, toast } from '../../ui';
import { act, type Chosen, ShelfView } from '../../widgets';
import { ImportCreatures } from '../import/ImportCreatures';
import { CreatureFields } from './CreatureFields';
import { summaryOf } from './summary';

function Editor({ record: creature, edit, duplicate }: Chosen<'creatures'>): ReactNode {
  const { id, name } = creature;
  const isFighting = useCampaign(({ scene }) => scene.fight !== null);
  const all = useCampaign(({ library }) => library.tables);
  const tables = useMemo(() => tablesBringing(all, id), [all, id]);

  function meet(): void {
    if (act({ type: 'startFight', bands: [{ creature, count: 1 }] })) goTo('encounters', { tab: 'tracker' });
  }

  function remove(): void {
    if (tables.length > 0)
      toast(`Take ${name} out of the rows of ${someNames(tables)} first.`, { tone: 'warn' });
    else act({ type: 'unshelve', shelf: 'creatures', id });
  }

  return (
    <Panel aria-label={name}>
      <Row wrap={false}>
        <TextField
          hideLabel
          variant="title"
          label="Creature name"
          value={name}
          onCommit={(name) => edit({ name })}
        />
        <Button icon={Swords} onPress={meet}>
          {isFighting ? 'Add to the tracker' : 'Start an encounter'}
        </Button>
        <MenuButton
          hideLabel
          label="More for this creature"
          items={[
            { label: 'Duplicate', icon: Copy, adds: true, onAction: duplicate },
            { label: 'Delete', icon: Trash2, isDanger: true, onAction: remove },
          ]}
        />
      </Row>
      <CreatureFields
        creature={creature}
        onChange={edit}
        onAttacks={(edit) => dispatch({ type: 'editCreatureAttacks', id, edit })}
      />
      {tables.length > 0 && (
        <Text as="p" tone="faint" size="small">
          Met on {someNames(tables)}.
        </Text>
      )}
    </Panel>
  );
}

export function Creatures(): ReactNode {
  const [brought, setBrought] = useState<Brought>();
  useCatch(setBrought);
  const empty = (
    <EmptyState icon={PawPrint} title="No creatures yet">
      Add one, or paste or drop a spreadsheet, 5e SRD JSON or Improved Initiative JSON.
    </EmptyState>
  );
  return (
    <>
      <ShelfView shelf="creatures" describe={summaryOf} onImport={() => setBrought({})} empty={empty}>
        {(chosen) => <Editor {...chosen} />}
      </ShelfView>
      {brought && <ImportCreatures brought={brought} onClose={() => setBrought(undefined)} />}
    </>
  );
}
