import { useState, type ReactNode } from 'react';
import { counted, type Refusal } from '#shared/core';
import { type Creature, creatureSchema, type Foe } from '#shared/model';
import { dispatch, useCampaign } from '../../store';
import { Button, Checkbox, Dialog, newId, TextField, toast } from '../../ui';
import { act } from '../../widgets';
import { CreatureFields } from '../creatures/CreatureFields';

/** "Wolf 3" is a wolf. */
function kindOf({ name, unmetKind }: Foe): string {
  return unmetKind ?? name.replace(/ \d+$/, '');
}

export function FoeDialog({ foe, onClose }: { foe: Foe; onClose: () => void }): ReactNode {
  const foes = useCampaign(({ scene }) => scene.foes);
  const [editsKin, setEditsKin] = useState(true);
  const kin = foes.filter((other) => other.id !== foe.id && kindOf(other) === kindOf(foe));

  function change(changes: Partial<Creature>): Refusal | undefined {
    const commands = [foe, ...(editsKin ? kin : [])].map(({ id }) => ({
      type: 'editFoe' as const,
      id,
      changes,
    }));
    return dispatch({ type: 'batch', label: `Edit ${foe.name}`, commands });
  }

  function keep(): void {
    const creature = creatureSchema.strip().parse({ ...foe, id: newId(), name: kindOf(foe) });
    if (act({ type: 'shelve', creatures: [creature] }))
      toast(`${creature.name} is in the library.`, { tone: 'good' });
  }

  return (
    <Dialog
      title={`Edit ${foe.name}`}
      size="large"
      onClose={onClose}
      actions={
        <>
          <Button onPress={keep}>Keep a copy in the library</Button>
          <Button variant="primary" onPress={onClose}>
            Done
          </Button>
        </>
      }
    >
      <TextField
        label="Name"
        value={foe.name}
        onCommit={(name) => dispatch({ type: 'editFoe', id: foe.id, changes: { name } })}
      />
      {kin.length > 0 && (
        <Checkbox
          label={`Also change ${counted(kin.length, 'other')} of its kind`}
          isSelected={editsKin}
          onChange={setEditsKin}
        />
      )}
      <CreatureFields creature={foe} onChange={change} />
    </Dialog>
  );
}
