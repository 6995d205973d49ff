import { useState, type ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Foe } from '#shared/model';
import { kinOf } from '#shared/rules/party';
import { dispatch, useCampaign } from '../../store';
import { Button, Checkbox, Dialog, newId, TextField, toast } from '../../ui';
import { act } from '../../widgets';
import { CreatureFields } from '../creatures/CreatureFields';

export function FoeDialog({ foe, onClose }: { foe: Foe; onClose: () => void }): ReactNode {
  const { id } = foe;
  const kin = useCampaign(({ scene }) => kinOf(foe, scene.foes).length);
  const [kinToo, setKinToo] = useState(true);

  function keep(): void {
    if (act({ type: 'keepFoe', id, copyId: newId() }))
      toast(`${foe.kind} is in the library.`, { tone: 'good' });
  }

  return (
    <Dialog
      title={`Edit ${foe.name}`}
      size="large"
      onClose={onClose}
      actions={<Button onPress={keep}>Keep a copy in the library</Button>}
      verb="Done"
    >
      <TextField
        label="Name"
        value={foe.name}
        onCommit={(name) => dispatch({ type: 'editFoe', id, changes: { name } })}
      />
      {kin > 0 && (
        <Checkbox
          label={`Also change ${counted(kin, 'other')} of its kind`}
          isSelected={kinToo}
          onChange={setKinToo}
        />
      )}
      <CreatureFields
        creature={foe}
        onChange={(changes) => dispatch({ type: 'editFoe', id, changes, kinToo })}
        onAttacks={(edit) => dispatch({ type: 'editFoeAttacks', id, edit, kinToo })}
      />
    </Dialog>
  );
}
