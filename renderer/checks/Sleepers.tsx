import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '#shared/core';
import type { Campaign } from '#shared/model';
import { alarmRaisers } from '#shared/rules/fights';
import { alertnessOf } from '#shared/rules/perception';
import { isCampAsleep, onWatch } from '#shared/rules/senses';
import { useCampaign } from '../store';
import { Button, Notice } from '../ui';
import { act } from '../widgets';

/** "On watch: Ash (Alertness 14)". Null unless the camp is asleep. */
export function describeWatch(campaign: Campaign): string | null {
  if (!isCampAsleep(campaign)) return null;
  const watchers = onWatch(campaign).map(
    (being) => `${being.name} (Alertness ${alertnessOf(campaign, being)})`,
  );
  return `On watch: ${listed(watchers) || 'nobody'}`;
}

/** Says so while the camp is asleep, since sleepers notice nothing. */
export function Sleepers(): ReactNode {
  const watch = useCampaign(describeWatch);
  const isAlarmed = useCampaign((campaign) => alarmRaisers(campaign).length > 0);
  if (watch === null) return null;
  return (
    <Notice
      actions={
        <Button size="small" icon={AlarmClock} onPress={() => act({ type: 'wakeCamp' })}>
          Wake the camp
        </Button>
      }
    >
      {watch}.{' '}
      {isAlarmed
        ? 'The watch has noticed a foe, and wakes the sleepers if it comes to a fight.'
        : 'The rest are asleep, and notice nothing.'}
    </Notice>
  );
}
