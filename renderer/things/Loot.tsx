import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import { HOUR } from '#shared/core';
import { useCampaign } from '../store';
import { Button, Notice } from '../ui';
import { act, useClockBefore } from '../widgets';
import { fallenInWords, offerLoot } from './giving';

/** Asks nothing, and goes by itself as the party moves on. The journal still offers the loot after that. */
export function LootNotice({ className }: { className?: string }): ReactNode {
  const since = useClockBefore() - HOUR;
  const spoils = useCampaign(({ scene }) =>
    scene.fight ? [] : (scene.spoils?.filter(({ at }) => at >= since) ?? []),
  );
  if (spoils.length === 0) return null;
  const times = spoils.map(({ at }) => at);
  return (
    <section className={className} aria-label="Loot">
      <Notice
        icon={Gem}
        tone="neutral"
        actions={
          <>
            <Button size="small" onPress={() => offerLoot(times)}>
              Take loot…
            </Button>
            <Button size="small" variant="quiet" onPress={() => act({ type: 'leaveLoot', times })}>
              Leave it
            </Button>
          </>
        }
      >
        Fallen: {fallenInWords(spoils)}.
      </Notice>
    </section>
  );
}
