import { PawPrint, Swords, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign } from '../store';
import { Screen, useKeys, useRequest } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { Creatures } from './creatures/Creatures';
import { AddFoes } from './foes/AddFoes';
import { ENCOUNTER_KEYS as KEYS } from './keys';
import { Tables } from './tables/Tables';
import { askForFoes } from './tracker/Bar';
import { EndButtons } from './tracker/EndButtons';
import { Tracker } from './tracker/Tracker';

const TABS: ScreenTab[] = [
  {
    id: 'tracker',
    label: 'Tracker',
    icon: Swords,
    words: 'fight combat battle initiative turn order attack ambush',
    content: <Tracker />,
  },
  {
    id: 'tables',
    label: 'Tables',
    icon: Table2,
    words: 'import random',
    records: { kind: 'Table', of: ({ library }) => library.tables },
    content: <Tables />,
  },
  {
    id: 'creatures',
    label: 'Creatures',
    icon: PawPrint,
    words: 'import monsters bestiary foes',
    records: { kind: 'Creature', of: ({ library }) => library.creatures },
    content: <Creatures />,
  },
];

function EncountersScreen(): ReactNode {
  const fight = useCampaign(({ scene }) => scene.fight);
  const { isOpen, onClose } = useRequest('foes');
  useKeys({ [KEYS.addFoes.key]: askForFoes });

  return (
    <Screen title="Encounters" actions={fight && <EndButtons fight={fight} />}>
      <ScreenTabs label="Encounters" tabs={TABS} first={fight ? 'tracker' : 'tables'} />
      {isOpen && <AddFoes to={fight ? 'scene' : 'tracker'} onClose={onClose} />}
    </Screen>
  );
}

export const encountersScreen: ScreenSpec = {
  label: 'Encounters',
  icon: Swords,
  View: EncountersScreen,
  tabs: TABS,
  dialogs: [{ id: 'foes', label: 'Start a fight, or add foes…', icon: Swords }],
};
