import { PawPrint, Swords, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCampaign } from '../store';
import { goTo, Screen, Tabs, useFocus, useKeys } from '../ui';
import { Creatures } from './creatures/Creatures';
import { AddFoes } from './foes';
import { ENCOUNTER_KEYS as KEYS } from './keys';
import { Tables } from './tables/Tables';
import { EndButtons } from './tracker/EndButtons';
import { Tracker } from './tracker/Tracker';

export function EncountersScreen(): ReactNode {
  const { scene, library } = useCampaign();
  const { tab = scene.fight ? 'tracker' : 'tables' } = useFocus();
  const [isAdding, setAdding] = useState(false);

  function addFoes(): void {
    goTo('encounters', { tab: 'tracker' });
    setAdding(true);
  }
  useKeys({ [KEYS.addFoes.key]: addFoes });

  return (
    <Screen title="Encounters" actions={scene.fight && <EndButtons fight={scene.fight} />}>
      <Tabs
        label="Encounters"
        value={tab}
        onChange={(chosen) => goTo('encounters', { tab: chosen })}
        tabs={[
          { id: 'tracker', label: 'Tracker', icon: Swords, content: <Tracker onAdd={addFoes} /> },
          { id: 'tables', label: 'Tables', icon: Table2, count: library.tables.length, content: <Tables /> },
          {
            id: 'creatures',
            label: 'Creatures',
            icon: PawPrint,
            count: library.creatures.length,
            content: <Creatures />,
          },
        ]}
      />
      {isAdding && <AddFoes starts={!scene.fight} onClose={() => setAdding(false)} />}
    </Screen>
  );
}
