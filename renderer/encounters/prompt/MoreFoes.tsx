import { useState, type ReactNode } from 'react';
import type { Band } from '#shared/rules/encounters';
import { Button, Dialog, Text } from '../../ui';
import { BandsField } from '../foes';

interface MoreFoesProps {
  /** The encounter as rolled, which the dialog covers. */
  text: string;
  bands: Band[];
  onChange: (bands: Band[]) => void;
  onClose: () => void;
}

/** Adds to the creatures that an encounter brings, before it is accepted. */
export function MoreFoes({ text, bands, onChange, onClose }: MoreFoesProps): ReactNode {
  const [draft, setDraft] = useState(bands.filter(({ count }) => count > 0));

  function submit(): void {
    onChange(draft);
    onClose();
  }

  return (
    <Dialog
      title="Add foes"
      onClose={onClose}
      onSubmit={submit}
      actions={
        <Button type="submit" variant="primary" keyHint="Enter">
          Done
        </Button>
      }
    >
      <Text as="p" tone="soft">
        {text}
      </Text>
      <BandsField bands={draft} onChange={setDraft} />
    </Dialog>
  );
}
