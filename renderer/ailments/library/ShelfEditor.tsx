import { Copy, type LucideIcon, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecordOn } from '#shared/rules/engine';
import { Button, EmptyState, IconButton, Panel, request, Row, TextArea, TextField } from '../../ui';
import { act, type Chosen, type Controls, controlsOf, ShelfView } from '../../widgets';

type AilmentShelf = 'diseases' | 'poisons' | 'conditions';

interface ShelfEditorProps<On extends AilmentShelf> {
  shelf: On;
  icon: LucideIcon;
  describe: (record: RecordOn<On>) => string;
  /** The caption of the button that opens the shelf's dialog. */
  verb: string;
  /** The fields besides name and description. */
  children: (chosen: Chosen<On> & Controls<RecordOn<On>>) => ReactNode;
}

export function ShelfEditor<On extends AilmentShelf>({
  shelf,
  icon,
  describe,
  verb,
  children,
}: ShelfEditorProps<On>): ReactNode {
  const noun = shelf.slice(0, -1);
  const empty = (
    <EmptyState icon={icon} title={`No ${shelf}`}>
      Press “New {noun}” to write one.
    </EmptyState>
  );
  return (
    <ShelfView shelf={shelf} describe={describe} empty={empty}>
      {({ record, edit, duplicate }) => {
        const { id, name } = record;
        const controls = controlsOf(record, edit);
        return (
          <Panel aria-label={name}>
            <Row wrap={false} align="start" gap={1}>
              <TextField {...controls.field('name', 'Name')} hideLabel variant="title" />
              <Button onPress={() => request(noun, { recordId: id })}>{verb}</Button>
              <IconButton icon={Copy} adds label="Duplicate" onPress={duplicate} />
              <IconButton icon={Trash2} label="Remove" onPress={() => act({ type: 'unshelve', shelf, id })} />
            </Row>
            <TextArea {...controls.field('description', 'Description')} />
            {children({ record, edit, duplicate, ...controls })}
          </Panel>
        );
      }}
    </ShelfView>
  );
}
