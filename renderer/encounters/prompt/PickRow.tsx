import { Command } from 'cmdk';
import { List } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFilter } from 'react-aria-components';
import { rangeText } from '#shared/core/text';
import type { Table } from '#shared/model';
import { Button, Popover, Text } from '../../ui';
import { act } from '../../widgets';
import styles from '../Picker.module.css';

const MOST_SHOWN = 120;

interface Props {
  table: Table;
  promptId: string;
}

function Rows({ table, promptId, close }: Props & { close: () => void }): ReactNode {
  const [query, setQuery] = useState('');
  const filter = useFilter({ sensitivity: 'base' });
  const wanted = query.trim();
  const total = /^-?\d+$/.test(wanted) ? Number(wanted) : undefined;
  const found = [...table.rows.entries()].filter(([, { min, max, text }]) =>
    total === undefined ? filter.contains(text, wanted) : min <= total && total <= max,
  );

  return (
    <Command className={styles.picker} label="Find a row" shouldFilter={false}>
      <Command.Input autoFocus value={query} onValueChange={setQuery} placeholder="A word or a number" />
      <Command.List label={`Rows of ${table.name}`}>
        {found.slice(0, MOST_SHOWN).map(([index, row]) => (
          <Command.Item
            key={index}
            value={String(index)}
            onSelect={() => act({ type: 'pickEncounter', promptId, row: index }) && close()}
          >
            <b>{rangeText(row)}</b> <span dir="auto">{row.text || 'No text'}</span>
          </Command.Item>
        ))}
      </Command.List>
      {found.length === 0 && <Text tone="faint">No row matches.</Text>}
      {found.length > MOST_SHOWN && (
        <Text tone="faint">Type to find the other {found.length - MOST_SHOWN}.</Text>
      )}
    </Command>
  );
}

export function PickRow(props: Props): ReactNode {
  return (
    <Popover label="Pick another row" trigger={<Button icon={List}>Pick another row</Button>}>
      {(close) => <Rows {...props} close={close} />}
    </Popover>
  );
}
