import { type ReactNode, useState } from 'react';
import type { Share } from '#shared/rules/groups';
import { midSentence } from '#shared/wording';
import { useCampaign } from '../store';
import { Button, Chips, optionsOf } from '../ui';
import { CommandDialog, ShareFields, useFormState, withChanges } from '../widgets';

interface HandOverProps {
  otherId: string;
  otherName: string;
  size?: 'small';
}

function HandOverDialog({ otherId, otherName, onClose }: HandOverProps & { onClose: () => void }): ReactNode {
  const [party, supplies] = useCampaign((campaign) => [campaign.party, campaign.supplies] as const);
  const [share, setShare] = useFormState<Share>(
    'hand over',
    { who: [], stores: {}, animalIds: [], gear: {} },
    [otherId, party.map(({ id }) => id), supplies],
  );
  return (
    <CommandDialog
      title={`Hand over to ${midSentence(otherName)}`}
      command={{ type: 'handOver', otherId, ...share }}
      cancel="Cancel"
      verb="Hand over"
      onClose={onClose}
    >
      <Chips
        label="Who changes group"
        options={optionsOf(party)}
        value={share.who}
        onChange={(who) => setShare({ ...share, who })}
      />
      <ShareFields share={share} onChange={(changes) => setShare(withChanges(share, changes))} />
    </CommandDialog>
  );
}

/** Passes people or things to a group that is here, without joining it. */
export function HandOver(props: HandOverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size={props.size} onPress={() => setOpen(true)}>
        Hand over…
      </Button>
      {isOpen && <HandOverDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
