import type { GearKind, Row, Table, Temper, TrapDesign } from '../../model';
import { PRINTED_TRAP_KINDS } from '../../rules/perception';
import { blankRow } from '../../rules/tables';

type Effects = Partial<
  Pick<Row, 'tableIds' | 'creatures' | 'temper' | 'gives' | 'takes' | 'gear' | 'exposure' | 'trap' | 'quiet'>
>;
type Line = [points: number, text: string, effects?: Effects];
type Who = NonNullable<Row['exposure']>['who'];

// The migration knows a row of version 1 by its text, so such a row's effects may change here but not its words.

/** Lays the lines out up to 100. The points that they leave over make a quiet row of the low numbers. */
export function percentileTable(id: string, name: string, lines: Line[]): Table {
  const spare = lines.reduce((left, [points]) => left - points, 100);
  const quiet: Line[] = spare > 0 ? [[spare, 'No encounter', { quiet: true }]] : [];
  let max = 0;
  const rows = [...quiet, ...lines].map(([points, text, effects]): Row => {
    const min = max + 1;
    max += points;
    return blankRow(min, max, { text, ...effects });
  });
  return { id, name, die: 'd100', rows };
}

/** Brings creatures, given as counts by id. `temper` is for a row in which they are not their usual selves. */
export function meet(counts: Record<string, string>, temper?: Temper): Effects {
  const creatures = Object.entries(counts).map(([creatureId, count]) => ({ creatureId, count }));
  return { creatures, ...(temper && { temper }) };
}

export function gear(kind: GearKind, count = '1'): Effects {
  return { gear: [{ ...kind, count }] };
}

export function rollOn(tableId: string): Effects {
  return { tableIds: [tableId] };
}

export function disease(id: string, who: Who): Effects {
  return { exposure: { to: 'disease', id, who } };
}

export function poison(id: string, who: Who): Effects {
  return { exposure: { to: 'poison', id, who } };
}

type TrapSketch = Pick<TrapDesign, 'name' | 'kind' | 'maker' | 'damage' | 'notes'> & Partial<TrapDesign>;

/** The row's text is read aloud, so whatever would give the trap away belongs in its notes. */
export function trap(skill: number, sketch: TrapSketch): Effects {
  const craft = [{ name: 'Maker’s skill', value: skill }];
  const effect = PRINTED_TRAP_KINDS.find(({ name }) => name === sketch.kind)?.effect ?? null;
  return { trap: { effect, magical: false, craft, raisedBy: 0, poisonId: null, ...sketch } };
}
