import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { skillName } from '#shared/rules/checks';
import { isSwitchedOn } from '#shared/rules/hazards';
import { guideOf } from '#shared/rules/navigation';
import { travellers } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Panel, Select } from '../ui';
import { act } from '../widgets';

export function Guide(): ReactNode {
  const isNeeded = useCampaign(
    ({ world, rules }) => !!world.map?.hexes && isSwitchedOn(rules, 'gettingLost'),
  );
  const guideId = useCampaign(({ protocols }) => protocols.guideId);
  const people = useCampaign((campaign) =>
    travellers(campaign).map(({ id, name }) => ({ value: id, label: name })),
  );
  const [skill, guide] = useCampaign((campaign) => [
    skillName(campaign, 'navigate'),
    guideOf(campaign)?.name,
  ]);
  if (!isNeeded) return null;
  return (
    <Panel title="Finding the way" icon={Compass}>
      <Select
        label="Guide"
        description={`${guide ?? 'The guide'} makes a secret ${skill} check each day off the ways.`}
        options={[{ value: null, label: 'Whoever is best at it' }, ...people]}
        value={people.some(({ value }) => value === guideId) ? guideId : null}
        onChange={(id) => act({ type: 'setProtocols', changes: { guideId: id } })}
      />
    </Panel>
  );
}
