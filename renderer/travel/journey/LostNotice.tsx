import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { nameOfPosition, positionOf, truePositionOf } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, Notice } from '../../ui';
import { act } from '../../widgets';

function whereabouts(campaign: Campaign): string | null {
  if (!campaign.lost) return null;
  const [really, believed] = [truePositionOf(campaign), positionOf(campaign)].map((position) =>
    nameOfPosition(campaign.world, position),
  );
  return really === believed
    ? `They are still in ${really}, but off their course.`
    : `They are in ${really}, and believe they are in ${believed}.`;
}

export function LostNotice(): ReactNode {
  const words = useCampaign(whereabouts);
  if (!words) return null;
  return (
    <Notice
      tone="warn"
      icon={Compass}
      title="Lost, and the players do not know"
      actions={<Button onPress={() => act({ type: 'setRight' })}>Set them right</Button>}
    >
      {words}
    </Notice>
  );
}
