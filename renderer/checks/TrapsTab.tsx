import { Pencil, Plus, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId, titled } from '#shared/core';
import { type Trap, trapDesignSchema } from '#shared/model';
import { blankTrapDesign, trapsHere } from '#shared/rules/perception';
import { describePosition } from '#shared/world';
import { useCampaign, useKept } from '../store';
import {
  Button,
  ComboBox,
  EmptyState,
  Grid,
  IconButton,
  newId,
  optionsOf,
  Panel,
  Row,
  Stack,
  Table,
} from '../ui';
import { act, CommandDialog, useFormState } from '../widgets';
import { TrapCard } from './TrapCard';
import { TrapDesignFields } from './TrapDesignFields';

const HERE = '*here';

/** Builds a trap, or edits the one given. */
function TrapDialog({ trap, onClose }: { trap: Trap | null; onClose: () => void }): ReactNode {
  const start = useCampaign((campaign) =>
    trap ? trapDesignSchema.strip().parse(trap) : blankTrapDesign(campaign),
  );
  const [design, keep] = useKept('trap', start, JSON.stringify(trap));
  const places = useCampaign(({ world }) => world.places);
  const [placeId, setPlaceId] = useFormState('trap’s place', HERE, trap?.id);
  return (
    <CommandDialog
      title={trap ? 'Edit the trap' : 'Build a trap'}
      verb={trap ? 'Change the trap' : 'Set the trap'}
      size="large"
      command={{
        type: 'putTrap',
        id: trap?.id ?? newId(),
        design,
        placeId: placeId === HERE ? undefined : placeId,
      }}
      onPlayed={() => keep(undefined)}
      onClose={onClose}
    >
      <TrapDesignFields value={design} onChange={keep} />
      {!trap && (
        <ComboBox
          label="Where"
          options={[{ value: HERE, label: 'Where the party stands' }, ...optionsOf(places)]}
          value={placeId}
          onChange={(id) => setPlaceId(id || HERE)}
        />
      )}
    </CommandDialog>
  );
}

function Elsewhere({ here, onEdit }: { here: Trap[]; onEdit: (trap: Trap) => void }): ReactNode {
  const traps = useCampaign(({ world }) => world.traps).filter(({ id }) => !byId(here, id));
  const sites = useCampaign((campaign) => traps.map(({ at }) => describePosition(campaign, at)));
  if (traps.length === 0) return null;
  return (
    <Panel title="Traps elsewhere" subtitle="The clock stops when the party comes to one that is armed.">
      <Table label="Traps elsewhere" columns={['Trap', 'Set', 'State', null]}>
        {traps.map((trap, index) => (
          <tr key={trap.id}>
            <th scope="row">{trap.name}</th>
            <td>{sites[index]}</td>
            <td>{titled(trap.state)}</td>
            <td data-fit>
              <IconButton
                size="small"
                icon={Pencil}
                label={`Edit ${trap.name}`}
                onPress={() => onEdit(trap)}
              />
              <IconButton
                size="small"
                icon={Trash2}
                label={`Remove ${trap.name}`}
                onPress={() => act({ type: 'removeTrap', id: trap.id })}
              />
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}

/** The traps where the group stands, newest first, and then the rest of the world's. */
export function TrapsTab(): ReactNode {
  const traps = useCampaign(trapsHere);
  const [open, setOpen] = useState<{ trap: Trap | null }>();
  const build = (
    <Button
      variant={traps.length === 0 ? 'primary' : 'plain'}
      icon={Plus}
      onPress={() => setOpen({ trap: null })}
    >
      Build a trap
    </Button>
  );

  return (
    <Stack>
      {traps.length === 0 ? (
        <EmptyState icon={TriangleAlert} title="No traps in this scene" actions={build}>
          Build one, then roll in secret to see who spots it. The players learn nothing until you reveal or
          spring it.
        </EmptyState>
      ) : (
        <Row>{build}</Row>
      )}
      <Grid min={580} align="start">
        {traps.toReversed().map((trap) => (
          <TrapCard key={trap.id} trap={trap} onEdit={() => setOpen({ trap })} />
        ))}
      </Grid>
      <Elsewhere here={traps} onEdit={(trap) => setOpen({ trap })} />
      {open && <TrapDialog {...open} onClose={() => setOpen(undefined)} />}
    </Stack>
  );
}
