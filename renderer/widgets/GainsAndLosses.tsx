import type { ReactNode } from 'react';
import type { SingleCommand } from '#shared/play';
import { useCampaign } from '../store';
import { Grid, NumberField, Text } from '../ui';
import { CommandDialog } from './act';
import { useForm } from './controls';

const STOCKS = [
  ['rations', 'Rations'],
  ['water', 'Water'],
  ['medicine', 'Medicine'],
  ['purse', 'Coins'],
] as const;

/** What a meeting or a mishap gives or costs, as one step. `cause` repeats the text that the dialog covers. */
export function GainsAndLosses({ cause, onClose }: { cause?: string; onClose: () => void }): ReactNode {
  const supplies = useCampaign((campaign) => campaign.supplies);
  const [{ hours, ...changes }, { draft }] = useForm({
    rations: 0,
    water: 0,
    medicine: 0,
    purse: 0,
    hours: 0,
  });
  const commands: SingleCommand[] = [];
  if (STOCKS.some(([key]) => changes[key] !== 0)) commands.push({ type: 'gainOrLose', ...changes });
  if (hours > 0) commands.push({ type: 'loseTime', hours });

  return (
    <CommandDialog
      title="Gains and losses"
      verb="Apply"
      cancel="Cancel"
      command={commands.length > 0 ? { type: 'batch', label: 'Gains and losses', commands } : null}
      onClose={onClose}
    >
      {cause && <p dir="auto">{cause}</p>}
      <Text as="p" tone="soft">
        Type 3 for a find and −3 for a loss.
      </Text>
      <Grid min={80} fit gap={2} align="start">
        {STOCKS.map(([key, label]) => (
          <NumberField
            key={key}
            {...draft(key, label)}
            description={`${supplies[key]} now`}
            autoFocus={key === 'rations'}
            showSign
            decimal={key === 'purse'}
          />
        ))}
        <NumberField {...draft('hours', 'Hours lost')} description="of marching" decimal min={0} />
      </Grid>
    </CommandDialog>
  );
}
