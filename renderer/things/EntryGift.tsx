import { Gem, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model';
import { rolledIn } from '#shared/views/things';
import { eventOf } from '#shared/wording';
import { useCampaign } from '../store';
import { IconButton } from '../ui';
import { offerLoot, offerRolled } from './giving';

function TakeLoot({ at }: { at: number }): ReactNode {
  const isLeft = useCampaign(({ scene }) => scene.spoils?.some((spoils) => spoils.at === at));
  return isLeft && <IconButton icon={Gem} size="small" label="Take loot…" onPress={() => offerLoot([at])} />;
}

/** The way from a journal entry to things, if it tells of a roll or of a fight whose loot is still there. */
export function EntryGift({ entry }: { entry: Entry }): ReactNode {
  if (entry.quiet) return null;
  if (eventOf(entry)?.type === 'encounterEnd') return <TakeLoot at={entry.at} />;
  const rolled = rolledIn(entry);
  return (
    rolled && <IconButton icon={Gift} size="small" label="Give to…" onPress={() => offerRolled(rolled)} />
  );
}
