import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Screen } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { Brief } from './Brief';
import { Figures } from './Figures';
import { Lists } from './Lists';
import { Prices } from './Prices';
import { Switches } from './Switches';

const TABS: ScreenTab[] = [
  { id: 'brief', label: 'In brief', content: <Brief /> },
  { id: 'switches', label: 'House rules', words: 'settings options switches', content: <Switches /> },
  { id: 'figures', label: 'Defaults', words: 'settings hours', content: <Figures /> },
  { id: 'prices', label: 'Prices', words: 'price list market wages inn', content: <Prices /> },
  { id: 'lists', label: 'Lists', words: 'skills toolsets dc guide', content: <Lists /> },
];

function RulesScreen(): ReactNode {
  return (
    <Screen title="Rules" subtitle={useCampaign((campaign) => rulesetOf(campaign).name)}>
      <ScreenTabs label="Rules" tabs={TABS} />
    </Screen>
  );
}

export const rulesScreen: ScreenSpec = { label: 'Rules', icon: Scale, View: RulesScreen, tabs: TABS };
