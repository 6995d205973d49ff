import { Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Trap, trapDesignSchema } from '#shared/model';
import { blankTrapDesign } from '#shared/rules/perception';
import { useCampaign, useKept } from '../store';
import { Button, EmptyState, Grid, newId, Row, Stack } from '../ui';
import { CommandDialog } from '../widgets';
import { TrapCard } from './TrapCard';
import { TrapDesignFields } from './TrapDesignFields';

/** Builds a trap, or edits the one given. */
function TrapDialog({ trap, onClose }: { trap: Trap | null; onClose: () => void }): ReactNode {
  const start = useCampaign((campaign) =>
    trap ? trapDesignSchema.strip().parse(trap) : blankTrapDesign(campaign),
  );
  const [design, keep] = useKept('trap', start, JSON.stringify(trap));
  return (
    <CommandDialog
      title={trap ? 'Edit the trap' : 'Build a trap'}
      verb={trap ? 'Change the trap' : 'Set the trap'}
      size="large"
      command={{ type: 'putTrap', id: trap?.id ?? newId(), design }}
      onPlayed={() => keep(undefined)}
      onClose={onClose}
    >
      <TrapDesignFields value={design} onChange={keep} />
    </CommandDialog>
  );
}

/** The scene's traps, newest first. */
export function TrapsTab(): ReactNode {
  const traps = useCampaign(({ scene }) => scene.traps);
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
