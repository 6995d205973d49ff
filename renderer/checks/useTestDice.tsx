import type { ReactNode } from 'react';
import type { Purpose } from '#shared/model';
import { type PreparedTest, wantsSecondDie } from '#shared/rules/checks';
import { modeInSight } from '#shared/rules/perception';
import { useCampaign, useKeptForNow } from '../store';
import { DiceBox } from '../ui';
import styles from './Checks.module.css';

/** One roller's two boxes, either of which may be empty. */
type Pair = [number | null, number | null];

interface TestDice {
  /** Two boxes where the rules call for a second die, and none when there is no roll. */
  boxes: (prepared: PreparedTest) => ReactNode;
  /** What to send as a test's `dice`: nothing for the app to roll, and one die alone for the die that was kept. */
  diceOf: (prepared: PreparedTest) => number[] | undefined;
  clear: () => void;
}

/** The real d20s of one form's rollers. They wait for their roll until the clock moves, or `about` changes. */
export function useTestDice(form: string, purpose?: Purpose['kind'], about = ''): TestDice {
  const ruleset = useCampaign((campaign) => campaign.ruleset);
  const [typed, setTyped] = useKeptForNow<Record<string, Pair>>(`${form} dice`, {}, about);

  function stateOf(prepared: PreparedTest): { first: Pair[0]; second: Pair[1]; hasSecond: boolean } {
    const [first = null, second = null] = typed[`of ${prepared.being.id}`] ?? [];
    const modes = purpose === 'sneak' ? [prepared.mode, modeInSight(prepared)] : [prepared.mode];
    return { first, second, hasSecond: modes.some((mode) => wantsSecondDie({ ruleset }, mode, first)) };
  }

  function boxes(prepared: PreparedTest): ReactNode {
    const { being, barred, fails } = prepared;
    if (barred !== null || fails !== null) return null;
    const { first, second, hasSecond } = stateOf(prepared);
    const type = (...pair: Pair): void => setTyped({ ...typed, [`of ${being.id}`]: pair });
    return (
      <span
        className={styles.dice}
        title={hasSecond ? 'Both dice in the order thrown, or only the one kept' : undefined}
      >
        <DiceBox label={`${being.name}'s d20`} value={first} onChange={(die) => type(die, second)} />
        {hasSecond && (
          <DiceBox label={`${being.name}'s second d20`} value={second} onChange={(die) => type(first, die)} />
        )}
      </span>
    );
  }

  function diceOf(prepared: PreparedTest): number[] | undefined {
    const { first, second, hasSecond } = stateOf(prepared);
    const dice = [first, hasSecond ? second : null].filter((die) => die !== null);
    return dice.length > 0 ? dice : undefined;
  }

  return { boxes, diceOf, clear: () => setTyped(undefined) };
}
