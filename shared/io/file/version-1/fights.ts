import { STARTING_LIBRARY } from '../../../content';
import { byId } from '../../../core';

interface OldRow {
  min: number;
  text: string;
  creatures: { creatureId: string }[];
}

interface OldLibrary {
  creatures: { id: string; notes: string }[];
  tables: { id: string; rows: OldRow[] }[];
}

const kindsIn = ({ creatures }: OldRow): string => creatures.map(({ creatureId }) => creatureId).join();

/** The GM may have reworded a stock row or renumbered it. After both, or with other creatures, it is their own. */
function isSameRow(row: OldRow, stock: OldRow): boolean {
  return (row.text === stock.text || row.min === stock.min) && kindsIn(row) === kindsIn(stock);
}

/** A fight that the dice settle has him shoot every round, so today's note does not count his bolts. */
const OLD_CHIEF =
  'Talks first and keeps a bargain. Has one poisoned bolt, and makes sure that everyone knows it.';

/** Stock creatures and rows get their tempers. The GM's own are wary. */
export function addTempers(document: object): void {
  const { campaign, library = campaign?.library } = document as {
    campaign?: { library: OldLibrary };
    library?: OldLibrary;
  };
  for (const creature of library?.creatures ?? []) {
    const { temper, fearless, notes } = byId(STARTING_LIBRARY.creatures, creature.id) ?? {};
    Object.assign(creature, temper && { temper }, fearless && { fearless });
    if (notes && creature.notes === OLD_CHIEF) creature.notes = notes;
  }
  for (const { id, rows } of library?.tables ?? [])
    for (const stock of byId(STARTING_LIBRARY.tables, id)?.rows ?? []) {
      const row = stock.temper && rows.find((row) => isSameRow(row, stock));
      if (row) Object.assign(row, { temper: stock.temper });
    }
}

export function addFightProtocols(campaign: object): void {
  for (const { protocols } of (campaign as { groups: { protocols: object }[] }).groups)
    Object.assign(protocols, { slipPast: true, fleeAt: 0.5, strength: 'even' });
}
