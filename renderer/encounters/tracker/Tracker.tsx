import { Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCampaign } from '../../store';
import { Button, EmptyState, goTo, plural } from '../../ui';
import { AddFoes } from '../foes';
import { Opening } from './Opening';
import { Rounds } from './Rounds';

export function Tracker(): ReactNode {
  const { fight, foes } = useCampaign().scene;
  const [isAdding, setAdding] = useState(false);
  const add = (): void => setAdding(true);
  return (
    <>
      {fight?.round === 0 && <Opening fight={fight} onAdd={add} />}
      {fight && fight.round > 0 && <Rounds fight={fight} onAdd={add} />}
      {!fight && (
        <EmptyState
          icon={Swords}
          title="No encounter is being run"
          actions={
            <>
              <Button variant="primary" icon={Swords} onPress={add}>
                Start an encounter
              </Button>
              <Button onPress={() => goTo('encounters', { tab: 'tables' })}>Roll on a table</Button>
            </>
          }
        >
          Accept one on the road, or start one by hand. The tracker keeps turns, health and conditions, and
          wounds go on down the road.
          {foes.length > 0 && ` The ${plural(foes.length, 'creature')} in the scene will take part.`}
        </EmptyState>
      )}
      {isAdding && <AddFoes starts={!fight} onClose={() => setAdding(false)} />}
    </>
  );
}
