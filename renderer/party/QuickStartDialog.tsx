import { type ReactNode, useState } from 'react';
import { quickStarts } from '#shared/content';
import { counted } from '#shared/core';
import { useCampaign } from '../store';
import { Checkbox, Grid, newId, Text } from '../ui';
import { CommandDialog } from '../widgets';

export function QuickStartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const starts = quickStarts(useCampaign(({ ruleset }) => ruleset));
  const [chosen, setChosen] = useState<string[]>([]);
  const profiles = starts.flatMap(({ profile }) =>
    chosen.includes(profile.id) ? { ...profile, id: newId() } : [],
  );
  return (
    <CommandDialog
      title="Quick-start characters"
      verb={chosen.length === 0 ? 'Add to the party' : `Add ${counted(chosen.length, 'character')}`}
      button={{ isDisabled: chosen.length === 0 }}
      command={{ type: 'addCharacters', profiles }}
      onClose={onClose}
    >
      <Text tone="soft">Ready to travel. Rename them and change anything afterwards.</Text>
      <Grid min={220} align="start">
        {starts.map(({ blurb, profile: { id, name } }) => (
          <Checkbox
            key={id}
            label={name}
            description={blurb}
            isSelected={chosen.includes(id)}
            onChange={(isIn) => setChosen(isIn ? [...chosen, id] : chosen.filter((other) => other !== id))}
          />
        ))}
      </Grid>
    </CommandDialog>
  );
}
