import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import { chanceOf, oddsOf, outcomesOf, type PreparedTest, totalOf } from '#shared/rules/checks';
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
  const campaign = useCampaign();
  const [first] = rollers;
  const outcomes = first ? outcomesOf(campaign, first.prepared.test) : [];
  const showsPass = outcomes.length > 2;
  return (
    <Table label="Odds" className={styles.odds}>
      <thead>
        <tr>
          <th>Who</th>
          {outcomes.map((outcome) => (
            <th key={outcome} data-numeric>
              {OUTCOME_NAMES[outcome]}
            </th>
          ))}
          {showsPass && <th data-numeric>Passes</th>}
          <th data-fit>Real dice</th>
        </tr>
      </thead>
      <tbody>
        {rollers.map(({ prepared, dice }) => {
          const odds = oddsOf(campaign, prepared);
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
                      <b>{exactPercent(chanceOf(campaign, prepared))}</b>
                    </td>
                  )}
                  <td data-fit>{dice}</td>
                </>
              ) : (
                <td colSpan={outcomes.length + (showsPass ? 2 : 1)}>
                  <Text tone="warn" size="small">
                    {reason}
                  </Text>
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
