import { Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  attacksOf,
  attackTest,
  isCharacter,
  isCharmedBy,
  isWaiting,
  pendingHit,
  prepareTest,
  type Being,
  type Mode,
} from '#shared';
import { Afflictions } from '../../ailments';
import { CheckResult, diceOf, HitDamage, MODES, NO_DICE, TestDice, TestPreview } from '../../checks';
import { useCampaign } from '../../store';
import { Button, Panel, Row, Select, Text, leaveField, useKeys } from '../../ui';
import { act } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { describeAttack } from '../creatures/summary';
import styles from './Tracker.module.css';

interface AttackingProps {
  attacker: Being;
  target: Being;
  onAim: (id: string) => void;
}

export function Attacking({ attacker, target, onAim }: AttackingProps): ReactNode {
  const campaign = useCampaign();
  const [chosen, setChosen] = useState(0);
  const [mode, setMode] = useState<Mode | null>(null);
  const [dice, setDice] = useState(NO_DICE);
  const attacks = attacksOf(attacker);
  const attack = attacks[chosen] ?? attacks[0];
  const test = attack &&
    target !== attacker && { ...attackTest(attacker, attack, target), mode: mode ?? undefined };
  const prepared = test && prepareTest(campaign, test);
  const hit = pendingHit(campaign);
  const last = campaign.scene.lastCheck?.attempts[0]?.test;
  const showsResult = hit !== undefined || last?.who === attacker.id;
  // The result says all that the odds of the same attack would, and the column is short.
  const wasJustRolled =
    showsResult &&
    last?.subject.kind === 'attack' &&
    last.subject.attack.name === attack?.name &&
    last.targetId === target.id &&
    last.mode === (mode ?? undefined);

  function roll(): void {
    if (!prepared) return;
    const tests = [{ ...prepared.test, dice: diceOf(prepared, dice) }];
    if (!act({ type: 'check', tests, purpose: { kind: 'attack' } })) return;
    setDice(NO_DICE);
    leaveField();
    onAim(target.id);
  }
  useKeys(isWaiting(campaign) || hit ? {} : { [KEYS.attack.key]: roll });

  return (
    <Panel title={`${attacker.name}’s turn`} className={styles.panel}>
      {target !== attacker && <Afflictions being={attacker} />}
      {isCharmedBy(attacker, target) && (
        <Text tone="warn" size="small">
          Charmed, and will not willingly harm {target.name}.
        </Text>
      )}
      {prepared ? (
        <>
          <Row gap={1} wrap={false}>
            <Select
              hideLabel
              label="Attack"
              value={chosen}
              onChange={setChosen}
              options={attacks.map((each, index) => ({
                value: index,
                label: each.name,
                description: describeAttack(each),
              }))}
            />
            <Select
              hideLabel
              label="Advantage or disadvantage"
              width={122}
              value={mode}
              onChange={setMode}
              options={MODES}
            />
          </Row>
          {!hit && !wasJustRolled && <TestPreview test={prepared.test} />}
          <Row gap={1} wrap={false}>
            <TestDice prepared={prepared} value={dice} onChange={setDice} onEnter={roll} />
            <Button
              icon={Swords}
              className={styles.strike}
              keyHint={hit ? undefined : KEYS.attack.key}
              onPress={roll}
            >
              <Text truncate>Attack {target.name}</Text>
            </Button>
          </Row>
        </>
      ) : (
        <Text tone="soft">Press a name in the list to choose a target.</Text>
      )}
      {showsResult && (
        <CheckResult bare purposes={['attack']}>
          {hit && (
            <HitDamage key={`${hit.target.id} ${hit.attack.name}`} hit={hit} hotKey={KEYS.attack.key} />
          )}
        </CheckResult>
      )}
      {!isCharacter(attacker) && attacker.notes && !showsResult && (
        <Text as="p" tone="soft" size="small" dir="auto" className={styles.notes}>
          {attacker.notes}
        </Text>
      )}
    </Panel>
  );
}
