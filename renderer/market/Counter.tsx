import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '#shared/core';
import { MOST_COUNTED } from '#shared/model';
import { Button, NumberField, Row, Table, Text } from '../ui';

interface CounterProps {
  verb: 'Buy' | 'Sell';
  lines: readonly { id: string; name: string; price: number; held?: number }[];
  counts: Readonly<Record<string, number>>;
  onChange: (counts: Record<string, number>) => void;
}

/** One side of a deal. A click adds one, and any number can be typed. */
export function Counter({ verb, lines, counts, onChange }: CounterProps): ReactNode {
  if (lines.length === 0) return <Text tone="faint">Nothing to sell.</Text>;
  return (
    <Table label={verb} columns={[verb, { name: 'Each', numeric: true }, { name: 'How many', fit: true }]}>
      {lines.map(({ id, name, price, held }, index) => {
        const [count = 0, most = MOST_COUNTED] = [counts[id], held];
        return (
          <tr key={id} data-current={count > 0 || undefined}>
            <th scope="row" dir="auto">
              {name} {held !== undefined && held > 1 && <Text tone="faint">×{formatNumber(held)}</Text>}
            </th>
            <td data-numeric>{price > 0 ? formatNumber(price, 2) : '–'}</td>
            <td data-fit>
              <Row wrap={false} gap={1}>
                <NumberField
                  hideLabel
                  label={`${verb}: ${name}`}
                  width={58}
                  autoFocus={verb === 'Buy' && index === 0}
                  allowsEmpty
                  min={0}
                  max={most}
                  value={count || null}
                  onDraft={(typed) => onChange({ ...counts, [id]: typed ?? 0 })}
                />
                <Button
                  size="small"
                  icon={Plus}
                  repeats
                  excludeFromTabOrder
                  aria-label={`${verb} one: ${name}`}
                  isDisabled={count >= most}
                  onPress={() => onChange({ ...counts, [id]: count + 1 })}
                />
              </Row>
            </td>
          </tr>
        );
      })}
    </Table>
  );
}
