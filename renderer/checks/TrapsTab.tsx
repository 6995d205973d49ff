import { Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Trap, trapDesignSchema } from '#shared/model';
import { blankTrapDesign } from '#shared/rules/perception';
import { useCampaign, useKept } from '../store';
import { Button, Dialog, EmptyState, Grid, newId, Row, Stack } from '../ui';
import { act } from '../widgets';
import { TrapCard } from './TrapCard';
import { TrapDesignFields } from './TrapDesignFields';

/** Builds a trap, or edits the one given. */
function TrapDialog({ trap, onClose }: { trap: Trap | null; onClose: () => void }): ReactNode {
  const campaign = useCampaign();
  const start = trap ? trapDesignSchema.strip().parse(trap) : blankTrapDesign(campaign);
  const [design, keep] = useKept('trap', start, JSON.stringify(trap));

  function set(): void {
    if (!act({ type: 'putTrap', id: trap?.id ?? newId(), design })) return;
    keep(undefined);
    onClose();
  }

  return (
    <Dialog
      title={trap ? 'Edit the trap' : 'Build a trap'}
      size="large"
      onClose={onClose}
      onSubmit={set}
      actions={
        <Button type="submit" variant="primary">
          {trap ? 'Change the trap' : 'Set the trap'}
        </Button>
      }
    >
      <TrapDesignFields value={design} onChange={keep} />
    </Dialog>
  );
}

/** The scene's traps, newest first. */
export function TrapsTab(): ReactNode {
  const { traps } = useCampaign().scene;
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
      {open && <TrapDialog {...open} onClose={() => setOpen(undefined)} />}
    </Stack>
  );
}
