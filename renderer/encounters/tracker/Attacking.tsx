import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Being, Fight, Mode } from '#shared/model';
import { isCharmedBy } from '#shared/rules/ailments';
import { prepareTest } from '#shared/rules/checks';
import { isWaiting } from '#shared/rules/engine';
import { attacksOf, attackTest, pendingHit } from '#shared/rules/fights';
import { isCharacter } from '#shared/rules/party';
import { Afflictions } from '../../ailments';
import { CheckResult, HitDamage, MODES, TestPreview, useTestDice } from '../../checks';
import { useCampaign, useKeptForNow } from '../../store';
import { Button, DiceEntry, Panel, Row, Select, Text, leaveField, useKeys } from '../../ui';
import { act, BeingName } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { describeAttack } from '../creatures/summary';
import { Delay } from './Delay';
import styles from './Tracker.module.css';

interface AttackingProps {
  fight: Fight;
  attacker: Being;
  target: Being;
  onAim: (id: string) => void;
}

export function Attacking({ fight, attacker, target, onAim }: AttackingProps): ReactNode {
  const turn = attacker.id;
  const [chosen, setChosen] = useKeptForNow('weapon', 0, turn);
  const [mode, setMode] = useKeptForNow<Mode | null>('attack mode', null, turn);
  const typed = useTestDice('turn', 'attack', turn);
  const attacks = attacksOf(attacker);
  const attack = attacks[chosen] ?? attacks[0];
  const test = attack &&
    target.id !== attacker.id && { ...attackTest(attacker, attack, target), mode: mode ?? undefined };
  const prepared = useCampaign((campaign) => test && prepareTest(campaign, test));
  const hit = useCampaign(pendingHit);
  const last = useCampaign(({ scene }) => scene.lastCheck?.attempts[0]?.test);
  const showsResult = hit !== undefined || last?.who === attacker.id;
  // The result says all that the odds of the same attack would, and the column is short.
  const wasJustRolled =
    showsResult &&
    last?.subject.kind === 'attack' &&
    last.subject.attack.name === attack?.name &&
    last.targetId === target.id &&
    mode === null;

  function roll(): void {
    if (!prepared) return;
    onAim(target.id);
    const tests = [{ ...prepared.test, dice: typed.diceOf(prepared) }];
    if (!act({ type: 'check', tests, purpose: { kind: 'attack' } })) return;
    typed.clear();
    setMode(undefined);
    leaveField();
  }
  const nextMode = MODES[MODES.findIndex(({ value }) => value === mode) + 1]?.value;
  useKeys(
    useCampaign(isWaiting) || hit
      ? {}
      : {
          [KEYS.attack.key]: roll,
          [KEYS.weapon.key]: () => setChosen((chosen + 1) % attacks.length),
          [KEYS.mode.key]: () => setMode(nextMode),
        },
  );

  return (
    <Panel
      title={
        <Text truncate title={attacker.name}>
          {attacker.name}’s turn
        </Text>
      }
      className={styles.panel}
      actions={<Delay fight={fight} />}
    >
      {target.id !== attacker.id && <Afflictions being={attacker} />}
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
          {!hit && (
            <Row gap={1} wrap={false}>
              <DiceEntry onRoll={roll}>{typed.boxes(prepared)}</DiceEntry>
              <Button icon={Swords} className={styles.strike} keyHint={KEYS.attack.key} onPress={roll}>
                <BeingName name={`Attack ${target.name}`} />
              </Button>
            </Row>
          )}
          {!hit && !wasJustRolled && <TestPreview isBrief test={prepared.test} />}
        </>
      ) : (
        <Text tone="soft">Press a name in the list to choose a target.</Text>
      )}
      {showsResult && (
        <CheckResult bare purposes={['attack']}>
          {hit && <HitDamage hit={hit} keys={{ deal: KEYS.attack.key, waive: KEYS.waive.key }} />}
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
