import { Dices } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { type Command, type WaitingRoll, waitingRolls } from '#shared/play';
import { currentCampaign, dispatch, useCampaign, useKept } from '../store';
import { Button, DiceEntry, Row, Text } from '../ui';
import styles from './Prompts.module.css';
import { RollRow } from './RollRow';
import { answerOf, NOTHING_TYPED, type Typed } from './typed';

/** Every waiting roll as one question: type the real dice, or have the app roll. */
export function RollsPrompt(): ReactNode {
  const clock = useCampaign((campaign) => campaign.clock);
  const [boxes, setBoxes] = useKept<Record<string, Typed>>('waiting dice', {}, String(clock));
  const [problem, setProblem] = useState<string>();
  const rollRest = useRef<HTMLButtonElement>(null);
  const rolls = useCampaign(waitingRolls);
  const typedFor = ({ key }: WaitingRoll): Typed => boxes[key] ?? NOTHING_TYPED;
  const unrolled = rolls.filter(({ save }) => !save?.failed);
  const typed = unrolled
    .map((roll) => answerOf(currentCampaign(), roll, typedFor(roll)))
    .filter(({ dice }) => dice.length > 0);

  function answer(command: Command, answered: WaitingRoll[]): void {
    const refusal = dispatch(command);
    setProblem(refusal?.message);
    if (refusal) return;
    // A save that now waits on Willpower keeps the amount that was typed for its failure.
    const emptied = answered.map(
      (roll) => [roll.key, { ...NOTHING_TYPED, amount: typedFor(roll).amount }] as const,
    );
    setBoxes({ ...boxes, ...Object.fromEntries(emptied) });
  }

  function submit(): void {
    if (typed.length === 0) rollRest.current?.focus();
    else answer({ type: 'answerRolls', typed }, unrolled);
  }

  function decide(roll: WaitingRoll, spend: boolean): void {
    const { index, dice, amount } = answerOf(currentCampaign(), roll, typedFor(roll));
    answer({ type: 'answerWillpower', index, spend, die: spend ? dice[0] : undefined, amount }, [roll]);
  }

  return (
    <div className={styles.part}>
      <DiceEntry onRoll={submit}>
        <ul className={styles.rolls} aria-label="Waiting rolls">
          {rolls.map((roll) => (
            <RollRow
              key={`${roll.key} ${roll.save?.failed ? 'failed' : ''}`}
              roll={roll}
              typed={typedFor(roll)}
              onType={(changes) => setBoxes({ ...boxes, [roll.key]: { ...typedFor(roll), ...changes } })}
              onDecide={(spend) => decide(roll, spend)}
            />
          ))}
        </ul>
      </DiceEntry>
      {problem && (
        <div role="alert">
          <Text tone="bad" size="small">
            {problem}
          </Text>
        </div>
      )}
      {unrolled.length > 0 && (
        <Row justify="end" className={styles.foot}>
          <Text tone="faint" size="small" className={styles.hint}>
            Type each die; Enter moves on.
          </Text>
          <Button
            ref={rollRest}
            icon={Dices}
            variant={typed.length === 0 ? 'primary' : 'plain'}
            onPress={() => answer({ type: 'answerRolls', typed, rollRest: true }, unrolled)}
          >
            Roll the rest for me
          </Button>
          <Button
            variant={typed.length === 0 ? 'plain' : 'primary'}
            keyHint="CmdOrCtrl+Enter"
            isDisabled={typed.length === 0}
            onPress={submit}
          >
            Use these dice
          </Button>
        </Row>
      )}
    </div>
  );
}
