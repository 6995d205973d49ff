import type { ReactNode } from 'react';
import { type Glance, groupsAtAGlance } from '#shared/views/groups';
import { useCampaign } from '../store';
import { Button, Notice } from '../ui';
import { switchTo } from './switch';

function newsOf({ isAsking, isFighting, reached, isBeside }: Glance): string | undefined {
  if (isAsking) return 'needs you';
  if (isFighting) return 'is in an encounter';
  return reached && !isBeside ? `reaches ${reached}` : undefined;
}

/** Says why the clock stands still, when the reason is with a group that is not in view. */
export function OthersWaiting(): ReactNode {
  const others = useCampaign(groupsAtAGlance).filter((group) => !group.isInView && newsOf(group));
  return others.map((group) => (
    <Notice
      key={group.id}
      tone="accent"
      title={`${group.name} ${newsOf(group)}`}
      actions={
        <Button size="small" onPress={() => switchTo(group.id)}>
          Switch to them
        </Button>
      }
    />
  ));
}
