import { Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import type { GearUse } from '#shared/model';
import { carries, countOf, countWithout } from '#shared/rules/gear';
import { dispatch, useCampaign } from '../store';
import { Button, Panel, Switch } from '../ui';
import { act, controlsOf } from '../widgets';

function Carries({ use, ...words }: { use: GearUse; label: string; description: string }): ReactNode {
  const isSelected = useCampaign((campaign) => carries(campaign, use));
  return (
    <Switch {...words} isSelected={isSelected} onChange={(has) => act({ type: 'setCampGear', use, has })} />
  );
}

export function HeatAndCold(): ReactNode {
  const protocols = useCampaign((campaign) => campaign.protocols);
  const outside = useCampaign((campaign) =>
    carries(campaign, 'tents') ? countWithout(campaign, 'tents') : 0,
  );
  const fuel = useCampaign((campaign) => countOf(campaign, 'fuel'));
  const { toggle } = controlsOf(protocols, (changes) => dispatch({ type: 'setProtocols', changes }));
  return (
    <Panel title="Heat and cold" icon={Tent}>
      <Carries
        use="tents"
        label="Carry tents"
        description="Whoever sleeps in a tent makes no saves against the cold."
      />
      {outside > 0 && (
        <Button size="small" onPress={() => act({ type: 'setCampGear', use: 'tents', has: true })}>
          Add tents for {outside} more
        </Button>
      )}
      <Switch
        {...toggle('lightFire', 'Light a fire in camp')}
        description="It gives advantage against the cold."
      />
      <Carries
        use="fuel"
        label="Carry fuel"
        description={`A fire needs it in barren country.${fuel > 0 ? ` Enough for ${counted(fuel, 'cold night')}.` : ''}`}
      />
      <Switch
        {...toggle('coolOff', 'Rest in the cool of the evening')}
        description="Up to three interludes. Each lifts a level of heatstroke."
      />
    </Panel>
  );
}
