import type { ReactNode } from 'react';
import { mayKeepApart } from '#shared/rules/travel';
import { keepsApart } from '#shared/world';
import { useCampaign } from '../store';
import { Switch } from '../ui';
import { act } from '../widgets';

/** It is there only while there is something to keep apart for. */
export function KeepApartSwitch(): ReactNode {
  const [isOffered, isApart] = useCampaign(
    (campaign) => [mayKeepApart(campaign), keepsApart(campaign)] as const,
  );
  return (
    isOffered && (
      <Switch
        label="Keep apart"
        description="They camp outside, with no inn or market. No disease passes either way."
        isSelected={isApart}
        onChange={(isApart) => act({ type: 'keepApart', isApart })}
      />
    )
  );
}
