import { STARTING_LIBRARY } from '../../../content';
import { byId, plain } from '../../../core';
import { givingOf, termsOf } from '../../../rules/tables';

interface OldLibrary {
  tables: { id: string; rows: { text: string }[] }[];
}

/** A stock row that still reads as it did gives and takes what it says. One that the GM has reworded may say otherwise. */
export function addGivesAndTakes(document: object): void {
  const { campaign, library = campaign?.library } = document as {
    campaign?: { library: OldLibrary };
    library?: OldLibrary;
  };
  for (const { id, rows } of library?.tables ?? [])
    for (const stock of byId(STARTING_LIBRARY.tables, id)?.rows ?? [])
      for (const row of rows)
        if (row.text === stock.text)
          Object.assign(row, givingOf(termsOf(stock)), stock.gear && { gear: plain(stock.gear) });
}
