import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import { oddsOf, outcomesOf, type PreparedTest, totalOf } from '#shared/rules/checks';
import { passChance } from '#shared/rules/rulesets';
import { OUTCOME_NAMES } from '#shared/wording';
import { useCampaign } from '../store';
import { Table, Text } from '../ui';
import styles from './Checks.module.css';
import { exactPercent } from './exact';
import { describeModifiers, describeReasons } from './TestPreview';

/** A test, with the boxes for its real dice. */
export interface Roller {
  prepared: PreparedTest;
  dice: ReactNode;
}

/** A row's heading: who rolls, with what, and why. */
export function RollerCell({ prepared }: { prepared: PreparedTest }): ReactNode {
  const { being, modifiers, barred, fails } = prepared;
  if (barred !== null) return <th scope="row">{being.name}</th>;
  return (
    <th scope="row">
      <bdi>{being.name}</bdi> {signed(totalOf(modifiers))}
      {modifiers.length > 1 && <span className={styles.note}>{describeModifiers(prepared)}</span>}
      {fails === null && (
        <span className={styles.note} data-mode={prepared.mode}>
          {describeReasons(prepared)}
        </span>
      )}
    </th>
  );
}

/** Why there is no roll, if there is none. */
export function whyNoRoll(prepared: PreparedTest): string | null {
  return prepared.barred ?? (prepared.fails === null ? null : describeReasons(prepared));
}

/** Several rollers of one test: the exact chance of each outcome for each. */
export function OddsTable({ rollers }: { rollers: readonly Roller[] }): ReactNode {
  const test = rollers[0]?.prepared.test;
  const outcomes = useCampaign((campaign) => (test ? outcomesOf(campaign, test) : []));
  const allOdds = useCampaign((campaign) => rollers.map(({ prepared }) => oddsOf(campaign, prepared)));
  const showsPass = outcomes.length > 2;
  const names = [...outcomes.map((outcome) => OUTCOME_NAMES[outcome]), ...(showsPass ? ['Passes'] : [])];
  const chances = names.map((name) => ({ name, numeric: true }) as const);
  return (
    <Table
      label="Odds"
      className={styles.odds}
      columns={['Who', ...chances, { name: 'Real dice', fit: true }]}
    >
      {rollers.map(({ prepared, dice }, index) => {
        const odds = allOdds[index] ?? {};
        const reason = whyNoRoll(prepared);
        return (
          <tr key={prepared.being.id}>
            <RollerCell prepared={prepared} />
            {reason === null ? (
              <>
                {outcomes.map((outcome) => (
                  <td key={outcome} data-numeric>
                    {exactPercent(odds[outcome] ?? 0)}
                  </td>
                ))}
                {showsPass && (
                  <td data-numeric>
                    <b>{exactPercent(passChance(odds))}</b>
                  </td>
                )}
                <td data-fit>{dice}</td>
              </>
            ) : (
              <td colSpan={chances.length + 1}>
                <Text tone="warn" size="small">
                  {reason}
                </Text>
              </td>
            )}
          </tr>
        );
      })}
    </Table>
  );
}
