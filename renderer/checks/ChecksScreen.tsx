import { Play, Users } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { featuresOf, rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Button, EmptyState, goTo, Screen, Tabs, toast, useFocus } from '../ui';
import { act } from '../widgets';
import { AttackTab } from './AttackTab';
import { CheckTab } from './CheckTab';
import { DiceTab } from './DiceTab';
import { ONE_SUBJECT_ONLY, useTabDraft } from './drafts';
import { SensesTab, SneakingTab } from './PerceptionTabs';
import { LightSelect } from './SceneLight';
import { TaskTab } from './TaskTab';
import { TrapsTab } from './TrapsTab';
import { everyone } from './who';

/** Takes up a sheet's request for one character's skill or save. */
function useSheetRequest(): void {
  const { id, what } = useFocus();
  const [, change] = useTabDraft('check');
  useLayoutEffect(() => {
    if (!what?.includes(':')) return;
    change({ ...ONE_SUBJECT_ONLY, what, ...(id && { who: [id] }) });
    goTo('checks', { tab: 'check' });
  });
}

function StartSession(): ReactNode {
  const campaign = useCampaign();
  function start(): void {
    const refill = featuresOf(campaign).willpower ? ' Willpower is refilled.' : '';
    if (act({ type: 'startSession' }))
      toast(`Game session ${campaign.session + 1} begins.${refill}`, { tone: 'good' });
  }
  return (
    <Button icon={Play} onPress={start}>
      Start game session
    </Button>
  );
}

function NobodyToRoll(): ReactNode {
  return (
    <EmptyState
      icon={Users}
      title="Nobody to roll yet"
      actions={
        <Button variant="primary" onPress={() => goTo('party')}>
          Go to the party
        </Button>
      }
    >
      Add characters, and their skills and saves appear here with exact odds. Traps and plain dice need
      nobody.
    </EmptyState>
  );
}

export function ChecksScreen(): ReactNode {
  const campaign = useCampaign();
  const { tab, what } = useFocus();
  useSheetRequest();
  const peopled = (content: ReactNode): ReactNode =>
    everyone(campaign).length > 0 ? content : <NobodyToRoll />;
  const session = campaign.session > 0 && `session ${campaign.session}`;
  const subtitle = [rulesetOf(campaign).name, session].filter(Boolean).join(' · ');
  return (
    <Screen
      title="Checks"
      subtitle={subtitle}
      actions={
        <>
          <LightSelect />
          <StartSession />
        </>
      }
    >
      <Tabs
        label="Kinds of roll"
        value={what === 'dice' ? 'dice' : tab}
        onChange={(id) => goTo('checks', { tab: id })}
        tabs={[
          { id: 'check', label: 'Check or save', content: peopled(<CheckTab />) },
          { id: 'task', label: 'Cross training', content: peopled(<TaskTab />) },
          { id: 'attack', label: 'Attack', content: peopled(<AttackTab />) },
          { id: 'senses', label: 'Light and senses', content: peopled(<SensesTab />) },
          { id: 'sneaking', label: 'Sneaking', content: peopled(<SneakingTab />) },
          {
            id: 'traps',
            label: 'Traps',
            count: campaign.scene.traps.length || undefined,
            content: <TrapsTab />,
          },
          { id: 'dice', label: 'Dice', content: <DiceTab /> },
        ]}
      />
    </Screen>
  );
}
