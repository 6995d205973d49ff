import type { Row, Table } from '../../model';
import { rangeOdds } from './odds';

/** A run of numbers on a table's die that all give the same rows. */
export interface Stretch {
  kind: 'quiet' | 'encounter' | 'gap' | 'overlap';
  chance: number;
}

/** The whole die from its lowest total to its highest. Empty when its odds are past working out. */
export function coverageOf({
  die,
  rows,
}: Pick<Table, 'die'> & { rows: readonly Pick<Row, 'min' | 'max' | 'quiet'>[] }): Stretch[] {
  const within = rangeOdds(die);
  if (!within) return [];
  const edges = rows
    .flatMap(({ min, max, quiet }) => [
      { at: min, quiet, step: 1 },
      { at: max + 1, quiet, step: -1 },
    ])
    .sort((a, b) => a.at - b.at);
  const stretches: Stretch[] = [];
  let [min, open, loud] = [-Infinity, 0, 0];
  for (const { at, quiet, step } of [...edges, { at: Infinity, quiet: true, step: 0 }]) {
    const chance = within({ min, max: at - 1 });
    const kind = open === 0 ? 'gap' : open > 1 ? 'overlap' : loud > 0 ? 'encounter' : 'quiet';
    if (chance > 0) stretches.push({ kind, chance });
    open += step;
    if (!quiet) loud += step;
    min = at;
  }
  return stretches;
}
