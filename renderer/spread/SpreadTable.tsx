import { Telescope } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { maySpread } from '#shared/views/forecast';
import { useTownOdds } from '../pool';
import { useCampaign } from '../store';
import { Button, Panel, seen, Table, Text, useShowMore } from '../ui';
import { showSpan, SLIGHT, useSpan } from './span';
import styles from './Spread.module.css';

const COLUMNS = [
  'Place',
  'Disease',
  { name: 'In a week', numeric: true },
  { name: 'In a month', numeric: true },
] as const;
const NOTES = {
  rough: 'Working out the chances…',
  done: 'Right to within 2 points. It counts your plots, but not what the party may carry.',
  failed: 'The chances could not be worked out.',
};

/** Each town's chance of being reached, on request. */
export function SpreadTable(): ReactNode {
  const isAsked = useSpan() !== null;
  const odds = useTownOdds(isAsked);
  const [places, diseases] = useCampaign(({ world, library }) => [world.places, library.diseases] as const);
  const [shown, more] = useShowMore(odds?.towns.filter(({ month }) => month >= SLIGHT) ?? [], 10);
  if (!useCampaign(maySpread)) return null;
  return (
    <Panel
      icon={Telescope}
      title="Where will it spread?"
      subtitle={isAsked && NOTES[odds?.state ?? 'rough']}
      actions={
        <Button size="small" onPress={() => showSpan(isAsked ? null : 'month')}>
          {isAsked ? 'Hide the chances' : 'Show the chances'}
        </Button>
      }
    >
      {shown.length > 0 && (
        <Table label="Chances of being reached" columns={COLUMNS}>
          {shown.map(({ placeId, diseaseId, week, month }) => (
            <tr key={`${placeId} ${diseaseId}`}>
              <th scope="row" dir="auto">
                {byId(places, placeId)?.name}
              </th>
              <td dir="auto" className={styles.disease}>
                {byId(diseases, diseaseId)?.name}
              </td>
              <td data-numeric>{seen(week)}</td>
              <td data-numeric>{seen(month)}</td>
            </tr>
          ))}
        </Table>
      )}
      {odds?.state === 'done' && shown.length === 0 && (
        <Text tone="soft">It is unlikely to reach anywhere new within a month.</Text>
      )}
      {more}
    </Panel>
  );
}
