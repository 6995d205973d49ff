import type { ReactNode } from 'react';
import type { PromptOf } from '#shared/model';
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

interface GainsAndLossesProps {
  /** The figures start as those of its row, and take their place. */
  prompt?: PromptOf<'encounter'>;
  onClose: () => void;
}

/** What a meeting or a mishap gives or costs, as one step. */
export function GainsAndLosses({ prompt, onClose }: GainsAndLossesProps): ReactNode {
  const supplies = useCampaign((campaign) => campaign.supplies);
  const [{ hours, ...changes }, { draft }] = useForm(
    'gains',
    {
      rations: 0,
      water: 0,
      medicine: 0,
      purse: 0,
      hours: 0,
      ...prompt?.encounter.gains,
    },
    prompt,
  );
  const commands: SingleCommand[] = [];
  if (prompt) commands.push({ type: 'settleGains', promptId: prompt.id, gains: { ...changes, hours } });
  else {
    if (STOCKS.some(([key]) => changes[key] !== 0)) commands.push({ type: 'gainOrLose', ...changes });
    if (hours > 0) commands.push({ type: 'loseTime', hours });
  }

  return (
    <CommandDialog
      title="Gains and losses"
      verb="Apply"
      cancel="Cancel"
      command={commands.length > 0 ? { type: 'batch', label: 'Gains and losses', commands } : null}
      onClose={onClose}
    >
      {prompt && <p dir="auto">{prompt.encounter.text}</p>}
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
