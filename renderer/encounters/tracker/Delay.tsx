import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fight } from '#shared/model';
import { findBeing, stillToAct } from '#shared/rules/party';
import { useCampaign } from '../../store';
import { MenuButton } from '../../ui';
import { act } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';

/** Puts off the present turn until after someone who is still to act. */
export function Delay({ fight }: { fight: Fight }): ReactNode {
  const later = useCampaign((campaign) =>
    stillToAct(campaign, fight).flatMap((id) => findBeing(campaign, id) ?? []),
  );
  const items = later.map(({ id, name }) => ({
    label: `After ${name}`,
    onAction: () => act({ type: 'delayTurn', after: id }),
  }));
  return (
    <MenuButton
      label="Delay"
      size="small"
      icon={Hourglass}
      shortcut={KEYS.delay.key}
      isDisabled={items.length === 0}
      items={items}
    />
  );
}
