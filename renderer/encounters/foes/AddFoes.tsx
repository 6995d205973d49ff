import { useState, type ReactNode } from 'react';
import type { Band } from '#shared/rules/encounters';
import { dispatch, useCampaign } from '../../store';
import { Button, Checkbox, Dialog, Notice } from '../../ui';
import { BandsField } from './BandsField';

interface AddFoesProps {
  /** Opens the tracker with them. Otherwise they join the scene, and any fight in it. */
  starts: boolean;
  onClose: () => void;
}

export function AddFoes({ starts, onClose }: AddFoesProps): ReactNode {
  const { fight } = useCampaign().scene;
  const [bands, setBands] = useState<Band[]>([]);
  // Creatures that nobody is fighting yet are there to sneak past, or to lie in wait.
  const [hidden, setHidden] = useState(!starts && !fight);
  const [problem, setProblem] = useState<string>();

  function submit(): void {
    const refusal = dispatch({ type: starts ? 'startFight' : 'addFoes', bands, hidden });
    if (refusal) setProblem(refusal.message);
    else onClose();
  }

  return (
    <Dialog
      title={starts ? 'Start an encounter' : 'Add creatures'}
      onClose={onClose}
      onSubmit={submit}
      actions={
        <Button type="submit" variant="primary" keyHint="Enter">
          {starts ? 'Start' : 'Add them'}
        </Button>
      }
    >
      <BandsField bands={bands} onChange={setBands} />
      <Checkbox label="Keep the creatures hidden" isSelected={hidden} onChange={setHidden} />
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
