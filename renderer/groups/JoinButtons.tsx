import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { waysToJoin } from '#shared/views/groups';
import { useCampaign } from '../store';
import { Button } from '../ui';
import { act } from '../widgets';

/** One button, or one for each route if the two groups are bound for different places. */
export function JoinButtons({ otherId, isAsked }: { otherId: string; isAsked?: boolean }): ReactNode {
  const ways = useCampaign((campaign) => waysToJoin(campaign, otherId));
  return ways.map(({ goal, ...ids }, index) => (
    <Button
      key={ids.groupId}
      icon={Merge}
      variant={isAsked && index === 0 ? 'primary' : undefined}
      size={isAsked ? undefined : 'small'}
      onPress={() => act({ type: 'join', ...ids })}
    >
      {goal === null ? 'Join up' : `Join up, for ${goal}`}
    </Button>
  ));
}
