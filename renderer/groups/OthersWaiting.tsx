import type { ReactNode } from 'react';
import { groupsAtAGlance } from '#shared/views/groups';
import { useCampaign } from '../store';
import { Button, Notice } from '../ui';
import { switchTo } from './switch';

/** Says why the clock stands still, when the reason is with a group that is not in view. */
export function OthersWaiting(): ReactNode {
  const others = useCampaign((campaign) =>
    groupsAtAGlance(campaign).filter(
      ({ isInView, isAsking, isFighting }) => !isInView && (isAsking || isFighting),
    ),
  );
  return others.map(({ id, name, isAsking }) => (
    <Notice
      key={id}
      tone="warn"
      title={`${name} ${isAsking ? 'needs you' : 'is in an encounter'}`}
      actions={
        <Button size="small" onPress={() => switchTo(id)}>
          Switch to them
        </Button>
      }
    />
  ));
}
