import { useState, type ReactNode } from 'react';
import type { Band } from '#shared/rules/encounters';
import { useCampaign, useKept } from '../../store';
import { Checkbox, Text } from '../../ui';
import { CommandDialog } from '../../widgets';
import { BandsField } from './BandsField';

interface AddFoesProps {
  /** They open the tracker, join the scene and any fight in it, or join an encounter that is not yet accepted. */
  to: 'tracker' | 'scene' | { text: string; bands: Band[]; onChange: (bands: Band[]) => void };
  onClose: () => void;
}

const WORDS = {
  tracker: { title: 'Start an encounter', verb: 'Start' },
  scene: { title: 'Add creatures', verb: 'Add them' },
  offer: { title: 'Add foes', verb: 'Done' },
};

export function AddFoes({ to, onClose }: AddFoesProps): ReactNode {
  const isFighting = useCampaign(({ scene }) => scene.fight !== null);
  const offer = typeof to === 'object' ? to : undefined;
  const [bands, setBands] = useKept('foes', offer?.bands.filter(({ count }) => count > 0) ?? [], offer?.text);
  // Creatures that nobody is fighting yet are there to sneak past, or to lie in wait.
  const [hidden, setHidden] = useState(to === 'scene' && !isFighting);
  return (
    <CommandDialog
      {...WORDS[typeof to === 'object' ? 'offer' : to]}
      button={{ keyHint: 'Enter' }}
      command={offer ? null : { type: to === 'tracker' ? 'startFight' : 'addFoes', bands, hidden }}
      onPlayed={() => {
        offer?.onChange(bands);
        setBands(undefined);
      }}
      onClose={onClose}
    >
      {offer && (
        <Text as="p" tone="soft">
          {offer.text}
        </Text>
      )}
      <BandsField bands={bands} onChange={setBands} />
      {!offer && <Checkbox label="Keep the creatures hidden" isSelected={hidden} onChange={setHidden} />}
    </CommandDialog>
  );
}
