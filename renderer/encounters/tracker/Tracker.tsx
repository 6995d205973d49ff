import { Swords } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { counted, listed } from '#shared/core';
import { gainsInWords } from '#shared/wording';
import { useCampaign } from '../../store';
import { Button, EmptyState, focusDiceBox, goTo, Text, useKeys } from '../../ui';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { askForFoes } from './Bar';
import { TrackerEndings } from './EndButtons';
import { Opening } from './Opening';
import { Rounds } from './Rounds';

export function Tracker(): ReactNode {
  const fight = useCampaign(({ scene }) => scene.fight);
  const foes = useCampaign(({ scene }) => scene.foes.length);
  const frame = useRef<HTMLDivElement>(null);
  useKeys({ [KEYS.dice.key]: () => focusDiceBox(frame.current) });
  return (
    <div ref={frame} style={{ display: 'contents' }}>
      {fight?.round === 0 && <Opening fight={fight} />}
      {fight && fight.round > 0 && <Rounds fight={fight} />}
      {fight?.dealings && (
        <Text as="p" tone="soft">
          If it ends in talk: {listed(gainsInWords(fight.dealings))}.
        </Text>
      )}
      {fight && <TrackerEndings fight={fight} />}
      {!fight && (
        <EmptyState
          icon={Swords}
          title="No encounter is being run"
          actions={
            <>
              <Button variant="primary" icon={Swords} keyHint={KEYS.addFoes.key} onPress={askForFoes}>
                Start an encounter
              </Button>
              <Button onPress={() => goTo('encounters', { tab: 'tables' })}>Roll on a table</Button>
            </>
          }
        >
          Accept one on the road, or start one by hand. The tracker keeps turns, health and conditions. Wounds
          last after the fight.
          {foes > 0 && ` The ${counted(foes, 'creature')} in the scene will take part.`}
        </EmptyState>
      )}
    </div>
  );
}
