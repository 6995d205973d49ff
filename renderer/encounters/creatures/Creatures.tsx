import { Copy, FileUp, PawPrint, Plus, Swords, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { byId, type Refusal, someNames } from '#shared/core';
import type { Creature } from '#shared/model';
import { blankCreature } from '#shared/rules/tables';
import { dispatch, useCampaign } from '../../store';
import {
  Button,
  copyName,
  EmptyState,
  goTo,
  MasterDetail,
  MenuButton,
  newId,
  Panel,
  Row,
  Text,
  TextField,
  toast,
  useByName,
  useFocus,
} from '../../ui';
import { act } from '../../widgets';
import { ImportCreatures } from '../import/ImportCreatures';
import { type Brought, useCatch } from '../../intake';
import { CreatureFields } from './CreatureFields';
import { summaryOf } from './summary';

const show = (id: string): void => goTo('encounters', { tab: 'creatures', id });

function add(creature: Creature): void {
  if (act({ type: 'shelve', creatures: [creature] })) show(creature.id);
}

function Editor({ creature }: { creature: Creature }): ReactNode {
  const { library, scene } = useCampaign();
  const { id, name } = creature;
  const tables = useMemo(
    () =>
      library.tables.filter(({ rows }) =>
        rows.some(({ creatures }) => creatures.some(({ creatureId }) => creatureId === id)),
      ),
    [library.tables, id],
  );
  const change = (changes: Partial<Creature>): Refusal | undefined =>
    dispatch({ type: 'shelve', creatures: [{ ...creature, ...changes }] });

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
          onCommit={(typed) => change({ name: typed })}
        />
        <Button icon={Swords} onPress={meet}>
          {scene.fight ? 'Add to the tracker' : 'Meet one'}
        </Button>
        <MenuButton
          hideLabel
          label="More for this creature"
          items={[
            {
              label: 'Duplicate',
              icon: Copy,
              adds: true,
              onAction: () => add({ ...creature, id: newId(), name: copyName(name) }),
            },
            { label: 'Delete', icon: Trash2, isDanger: true, onAction: remove },
          ]}
        />
      </Row>
      <CreatureFields creature={creature} onChange={change} />
      {tables.length > 0 && (
        <Text as="p" tone="faint" size="small">
          Met on {someNames(tables)}.
        </Text>
      )}
    </Panel>
  );
}

export function Creatures(): ReactNode {
  const library = useCampaign((campaign) => campaign.library);
  const creatures = useByName(library.creatures);
  const creature = byId(library.creatures, useFocus().id ?? null) ?? creatures[0];
  const [brought, setBrought] = useState<Brought>();
  useCatch(setBrought);
  return (
    <>
      <MasterDetail
        shelf="creatures"
        label="Creatures"
        items={creatures}
        describe={summaryOf}
        selectedId={creature?.id}
        onSelect={show}
        actions={
          <>
            <Button size="small" icon={FileUp} aria-label="Import creatures…" onPress={() => setBrought({})}>
              Import…
            </Button>
            <Button
              size="small"
              icon={Plus}
              adds
              aria-label="New creature"
              onPress={() => add(blankCreature(newId(), 'New creature'))}
            >
              New
            </Button>
          </>
        }
      >
        {creature ? (
          <Editor creature={creature} />
        ) : (
          <EmptyState icon={PawPrint} title="No creatures yet">
            Add one, or paste or drop a spreadsheet, 5e SRD JSON or Improved Initiative JSON.
          </EmptyState>
        )}
      </MasterDetail>
      {brought && <ImportCreatures brought={brought} onClose={() => setBrought(undefined)} />}
    </>
  );
}
