import { firstSample } from './first-sample';
import type { WholeCampaign, Creature, Table } from '../model';

/** The sample with a whole bestiary: so many more creatures, and tables of 50 rows that bring them. */
export function withBestiary(creatureCount = 3000, tableCount = 500, seed = 'large'): WholeCampaign {
  const sample = firstSample(seed);
  const { library } = sample;
  const creatures = Array.from({ length: creatureCount }, (_, at): Creature => ({
    ...structuredClone(library.creatures[at % library.creatures.length] as Creature),
    id: `beast-${at}`,
    name: `Beast ${at}`,
    notes: `Beast ${at} keeps to the fen’s edge by day. `.repeat(25),
  }));
  const tables = Array.from({ length: tableCount }, (_, at): Table => ({
    id: `region-${at}`,
    name: `Region ${at}`,
    die: '1d50',
    rows: Array.from({ length: 50 }, (_row, row) => ({
      min: row + 1,
      max: row + 1,
      text: `Something stirs in region ${at}, at marker ${row}.`,
      quiet: false,
      tableIds: [],
      // Only the last tenth are brought, so the others can be deleted.
      creatures: [
        {
          creatureId: `beast-${creatureCount - 1 - ((at + row) % Math.ceil(creatureCount / 10))}`,
          count: '1d4',
        },
      ],
      exposure: null,
      trap: null,
    })),
  }));
  return {
    ...sample,
    library: {
      ...library,
      creatures: [...library.creatures, ...creatures],
      tables: [...library.tables, ...tables],
    },
  };
}
