import type { ReactNode } from 'react';
import { rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { goTo, Screen, Tabs, useFocus } from '../ui';
import { Brief } from './Brief';
import { Figures } from './Figures';
import { Lists } from './Lists';
import { Switches } from './Switches';

export function RulesScreen(): ReactNode {
  return (
    <Screen title="Rules" subtitle={rulesetOf(useCampaign()).name}>
      <Tabs
        label="Rules"
        value={useFocus().tab}
        onChange={(tab) => goTo('rules', { tab })}
        tabs={[
          { id: 'brief', label: 'In brief', content: <Brief /> },
          { id: 'switches', label: 'House rules', content: <Switches /> },
          { id: 'figures', label: 'Defaults', content: <Figures /> },
          { id: 'lists', label: 'Lists', content: <Lists /> },
        ]}
      />
    </Screen>
  );
}
