import { type ReactNode, useState } from 'react';
import { quickStarts } from '#shared/content';
import { counted } from '#shared/core';
import { useCampaign } from '../store';
import { Button, Checkbox, Dialog, Grid, newId, Text } from '../ui';
import { act } from '../widgets';

export function QuickStartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const starts = quickStarts(useCampaign(({ ruleset }) => ruleset));
  const [chosen, setChosen] = useState<string[]>([]);

  function add(): void {
    const profiles = starts
      .filter(({ profile }) => chosen.includes(profile.id))
      .map(({ profile }) => ({ ...profile, id: newId() }));
    if (profiles.length > 0 && act({ type: 'addCharacters', profiles })) onClose();
  }

  return (
    <Dialog
      title="Quick-start characters"
      onClose={onClose}
      onSubmit={add}
      actions={
        <Button variant="primary" type="submit" isDisabled={chosen.length === 0}>
          {chosen.length === 0 ? 'Add to the party' : `Add ${counted(chosen.length, 'character')}`}
        </Button>
      }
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
    </Dialog>
  );
}
