import { Dices, Play } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { livingBeings } from '#shared/rules/party';
import { featuresOf, rulesetOf } from '#shared/rules/rulesets';
import { currentCampaign, useCampaign } from '../store';
import { Button, goTo, Screen, toast, useFocus } from '../ui';
import { act, NobodyYet, type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { AttackTab } from './AttackTab';
import { CheckTab } from './CheckTab';
import { DiceTab } from './DiceTab';
import { ONE_SUBJECT_ONLY, useTabDraft } from './drafts';
import { SensesTab, SneakingTab } from './PerceptionTabs';
import { LightSelect } from './SceneLight';
import { Sleepers } from './Sleepers';
import { TaskTab } from './TaskTab';
import { TrapsTab } from './TrapsTab';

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
  function start(): void {
    const campaign = currentCampaign();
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

function Peopled({ children }: { children: ReactNode }): ReactNode {
  if (useCampaign((campaign) => livingBeings(campaign).length > 0)) return children;
  return (
    <NobodyYet title="Nobody to roll yet">
      Add characters, and their skills and saves appear here with exact odds. Traps and plain dice need
      nobody.
    </NobodyYet>
  );
}

const peopled = (content: ReactNode): ReactNode => <Peopled>{content}</Peopled>;

const TABS: ScreenTab[] = [
  {
    id: 'check',
    label: 'Check or save',
    words: 'skill test roll perception teamwork',
    content: peopled(<CheckTab />),
  },
  { id: 'task', label: 'Cross training', content: peopled(<TaskTab />) },
  { id: 'attack', label: 'Attack', words: 'hit weapon', content: peopled(<AttackTab />) },
  {
    id: 'senses',
    label: 'Light and senses',
    words: 'darkness alertness watch',
    content: peopled(<SensesTab />),
  },
  { id: 'sneaking', label: 'Sneaking', words: 'stealth hide ambush', content: peopled(<SneakingTab />) },
  {
    id: 'traps',
    label: 'Traps',
    words: 'disarm spot',
    records: { kind: 'Trap', of: ({ world }) => world.traps },
    content: <TrapsTab />,
  },
  { id: 'dice', label: 'Dice', content: <DiceTab /> },
];

function ChecksScreen(): ReactNode {
  useSheetRequest();
  const subtitle = useCampaign(
    ({ ruleset, session }) => `${rulesetOf({ ruleset }).name}${session > 0 ? ` · session ${session}` : ''}`,
  );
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
      <Sleepers />
      <ScreenTabs label="Kinds of roll" tabs={TABS} />
    </Screen>
  );
}

export const checksScreen: ScreenSpec = { label: 'Checks', icon: Dices, View: ChecksScreen, tabs: TABS };
