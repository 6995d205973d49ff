import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableRoll } from '#shared/model';
import styles from './EncounterPrompt.module.css';

const DEEPEST_INDENT = 6;
const MOST_FACES_SHOWN = 12;

function describeDice({ dice, faces, total }: TableRoll['dice'][number]): string {
  const showsFaces = faces.length > 1 && faces.length <= MOST_FACES_SHOWN;
  return `${dice} = ${total}${showsFaces ? ` (${faces.join(', ')})` : ''}`;
}

/** Every roll that led to an encounter, with sub-tables set in under the row that called for them. */
export function Chain({ chain }: { chain: readonly TableRoll[] }): ReactNode {
  return (
    <ol className={styles.chain} aria-label="Rolls">
      {chain.map(({ table, die, total, depth, row, dice }, index) => (
        <li key={index} title={row} style={{ paddingLeft: `${Math.min(DEEPEST_INDENT, depth) * 10}px` }}>
          {depth > 0 && <CornerDownRight size={13} aria-hidden />}
          {total === null ? (
            `Picked from ${table}`
          ) : (
            <>
              {die} <b>{total}</b> on {table}
            </>
          )}
          {dice.map((rolled) => ` · ${describeDice(rolled)}`)}
        </li>
      ))}
    </ol>
  );
}
