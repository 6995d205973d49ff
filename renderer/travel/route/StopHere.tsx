import type { ReactNode } from 'react';
import { describePosition, groundOf, positionOf } from '#shared/world';
import { useCampaign } from '../../store';
import { dropRequest, TextField } from '../../ui';
import { CommandDialog, useFormState } from '../../widgets';

export function StopHere(): ReactNode {
  const where = useCampaign((campaign) => {
    const position = positionOf(campaign);
    return 'x' in position ? describePosition(campaign, position) : `on ${groundOf(campaign).name}`;
  });
  const [name, setName] = useFormState('stop here', '');
  return (
    <CommandDialog
      title="Stop here and name it"
      size="small"
      cancel="Cancel"
      verb="Make it a place"
      command={{ type: 'stopHere', name }}
      onClose={dropRequest}
    >
      <TextField
        label="Name"
        description={`It becomes a place ${where}. The route goes on from it.`}
        autoFocus
        value={name}
        onDraft={setName}
      />
    </CommandDialog>
  );
}
