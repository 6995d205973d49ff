import { FAR_CREATURES, STARTING_LIBRARY } from '../../../content';
import { namer, plain } from '../../../core';

// This step copies today's starting library. A later format that reshapes these records must freeze them here first.

interface Named {
  id: string;
  name: string;
}

interface OldLibrary {
  tables: (Named & { rows: { quiet: boolean }[] })[];
  climates: Named[];
  creatures: Named[];
  diseases: Named[];
  poisons: Named[];
  countries?: object[];
}

const NEW_COUNTRIES = ['jungle', 'tundra', 'river', 'sea'];
/** Those that no country uses. */
const NEW_TABLES = ['ruins'];
/** What a leg was given when its table had no quiet rows. */
const QUIET_SHARE = 80;
const LARGEST_SHELF = 10_000;

function addTo<Item extends Named>(shelf: Item[], records: readonly Item[]): void {
  const ids = new Set(shelf.map(({ id }) => id));
  const freeName = namer(shelf.map(({ name }) => name));
  const added = plain(records).filter(({ id }) => !ids.has(id));
  for (const record of added.slice(0, LARGEST_SHELF - shelf.length))
    shelf.push({ ...record, name: freeName(record.name) });
}

/** What the GM deleted stays deleted: a new row that would have brought it keeps only its words. */
function stockNewCountries(library: OldLibrary): void {
  const countries = STARTING_LIBRARY.countries.filter(({ id }) => NEW_COUNTRIES.includes(id));
  const needed = countries.flatMap(({ dayTableId, nightTableId, climateId }) => [
    dayTableId,
    nightTableId,
    climateId,
  ]);
  const isNeeded = ({ id }: Named): boolean => needed.includes(id) || NEW_TABLES.includes(id);
  const has = (shelf: Named[], id: string): boolean => shelf.some((record) => record.id === id);
  addTo(library.climates, STARTING_LIBRARY.climates.filter(isNeeded));
  addTo(library.creatures, FAR_CREATURES);
  const tables = plain(STARTING_LIBRARY.tables.filter(isNeeded));
  for (const row of tables.flatMap(({ rows }) => rows)) {
    const { exposure } = row;
    row.tableIds = row.tableIds.filter((id) => has(library.tables, id));
    row.creatures = row.creatures.filter(({ creatureId }) => has(library.creatures, creatureId));
    if (exposure && !has(library[`${exposure.to}s`], exposure.id)) row.exposure = null;
  }
  addTo(library.tables, tables);
}

/** Each terrain becomes a country, with the GM's pace, and with as much of its tables and weather as they kept. */
export function addCountries(old: object): void {
  const { rules, library } = old as { rules: { pace?: Record<string, number> }; library: OldLibrary };
  const [usualClimate] = library.climates;
  stockNewCountries(library);
  const find = <Item extends Named>(shelf: Item[], wanted: string | null): Item | undefined =>
    shelf.find(({ id }) => id === wanted);
  library.countries = plain(STARTING_LIBRARY.countries).map((country) => {
    const [day, night] = [
      find(library.tables, country.dayTableId),
      find(library.tables, country.nightTableId),
    ];
    const isNeverQuiet = [day, night].some((table) => table?.rows.every(({ quiet }) => !quiet));
    return {
      ...country,
      footPace: rules.pace?.[country.id] ?? country.footPace,
      dayTableId: day?.id ?? null,
      nightTableId: night?.id ?? null,
      quietShare: isNeverQuiet ? QUIET_SHARE : country.quietShare,
      climateId: (find(library.climates, country.climateId) ?? usualClimate)?.id ?? null,
    };
  });
  delete rules.pace;
}
