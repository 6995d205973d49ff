import { Dices, SkipForward } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { byId } from '#shared/core';
import type { Fight } from '#shared/model';
import { isWaiting } from '#shared/rules/engine';
import { combatants, withoutInitiative } from '#shared/rules/fights';
import { useCampaign } from '../../store';
import { Button, DiceEntry, Kbd, Notice, Row, Stack, Text, useKeys } from '../../ui';
import { act } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { Attacking } from './Attacking';
import { Bar } from './Bar';
import { useInitiativeRoll } from './Initiative';
import { Order } from './Order';
import { Target } from './Target';
import styles from './Tracker.module.css';
import { useAim } from './useAim';

/** The keys that have no button to show them. */
const HINTS = {
  target: [KEYS.targetBelow, KEYS.targetAbove],
  weapon: [KEYS.weapon],
  advantage: [KEYS.mode],
  'real dice': [KEYS.dice],
  health: [KEYS.health],
  condition: [KEYS.condition],
  'add foes': [KEYS.addFoes],
};

function Hints(): ReactNode {
  return (
    <Row gap={2}>
      {Object.entries(HINTS).map(([what, keys]) => (
        <Text key={what} tone="faint" size="small">
          {keys.map(({ key }) => (
            <Kbd key={key}>{key}</Kbd>
          ))}{' '}
          {what}
        </Text>
      ))}
    </Row>
  );
}

/** The fight itself: the order on the left, and the turn being taken on the right. */
export function Rounds({ fight }: { fight: Fight }): ReactNode {
  const areAllDown = useCampaign(
    ({ scene: { foes } }) => foes.length > 0 && foes.every(({ health }) => health === 0),
  );
  const beings = useCampaign(combatants);
  const unplaced = useCampaign((campaign) => withoutInitiative(campaign, fight));
  const inOrder = [...unplaced, ...fight.order.flatMap(({ id }) => byId(beings, id) ?? [])];
  const actor = byId(beings, fight.turnId);
  const [target, aimAt] = useAim(actor);
  const order = useRef<HTMLDivElement>(null);
  const rollInitiative = useInitiativeRoll();
  const next =
    unplaced.length > 0
      ? { label: 'Roll initiative', icon: Dices, play: rollInitiative }
      : { label: 'Next turn', icon: SkipForward, play: () => act({ type: 'nextTurn' }) };

  function moveAim(step: number): void {
    const other = inOrder.at((inOrder.findIndex(({ id }) => id === target?.id) + step) % inOrder.length);
    if (!other) return;
    flushSync(() => aimAt(other.id));
    order.current?.querySelector('[data-target]')?.scrollIntoView({ block: 'nearest' });
  }
  useKeys({
    [KEYS.next.key]: useCampaign(isWaiting) ? undefined : next.play,
    [KEYS.targetBelow.key]: () => moveAim(1),
    [KEYS.targetAbove.key]: () => moveAim(-1),
  });

  return (
    <Stack gap={2}>
      <Bar>
        <h2 className={styles.round} title={fight.title} aria-live="polite">
          Round {fight.round}
        </h2>
        <Button variant="primary" icon={next.icon} keyHint={KEYS.next.key} onPress={next.play}>
          {next.label}
        </Button>
      </Bar>
      <div className={styles.columns}>
        <Stack gap={2} className={styles.order} ref={order}>
          <DiceEntry onRoll={rollInitiative}>
            <Order
              fight={fight}
              beings={inOrder}

              targetId={target?.id}
              onAim={aimAt}
            />
          </DiceEntry>
          <Hints />
        </Stack>
        <Stack gap={2} className={styles.turn}>
          {areAllDown && <Notice tone="good">Every creature is down.</Notice>}
          {actor && target && <Attacking fight={fight} attacker={actor} target={target} onAim={aimAt} />}
          {target && <Target key={target.id} being={target} />}
        </Stack>
      </div>
    </Stack>
  );
}
