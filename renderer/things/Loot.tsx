import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import { spoilsAtHand } from '#shared/views/things';
import { useCampaign, useLastStep } from '../store';
import { Button, Notice } from '../ui';
import { act } from '../widgets';
import { fallenInWords, offerLoot } from './giving';

/** Asks nothing, and goes by itself as the party moves on. The journal still offers the loot after that. */
export function LootNotice({ className }: { className?: string }): ReactNode {
  const step = useLastStep();
  const spoils = useCampaign((campaign) => spoilsAtHand(campaign, step?.entries ?? []));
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
