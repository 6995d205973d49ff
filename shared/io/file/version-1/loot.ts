import { STARTING_LIBRARY } from '../../../content';
import { byId, plain } from '../../../core';

interface OldLibrary {
  creatures: { id: string }[];
  tables: { id: string }[];
}

/** Stock creatures get what they carry, and the library gets the loot table that they name. */
export function addLoot(document: object): void {
  const { campaign, library = campaign?.library } = document as {
    campaign?: { library: OldLibrary };
    library?: OldLibrary;
  };
  if (!library) return;
  for (const creature of library.creatures) {
    const { carries, lootTableId = null } = byId(STARTING_LIBRARY.creatures, creature.id) ?? {};
    const table = byId(STARTING_LIBRARY.tables, lootTableId);
    Object.assign(creature, carries && { carries }, table && { lootTableId });
    if (table && !byId(library.tables, table.id)) library.tables.push(plain(table));
  }
}
