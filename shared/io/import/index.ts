export type { Account } from './account';
export { previewCreatures, readCreatures } from './beings/creatures';
export { partyTemplate, previewParty, readParty } from './beings/party';
export type { BeingOptions, BeingsRead } from './beings/read-beings';
export { type CalendarOptions, readCalendar } from './calendar/read-calendar';
export { IMPORT_LIMITS } from './limits';
export { type Opened, openFile } from './open-file';
export { checkTable, type TableFault } from './tables/check';
export { exportTables, TABLE_FORMATS, type TableFormat } from './tables/export';
export { carriedOver, type Imported, type Preview, recordsOf } from './tables/previews';
export { mendRead, previewTables, readTables } from './tables/read-tables';
export {
  COLUMN_ROLES,
  type ColumnRole,
  type GridPreview,
  type Problem,
  type ReadOptions,
  type ReadTable,
  type ReadTables,
} from './types';
export { type Adopted, terrainWords } from './world/adopt';
export { type AdoptedMap, changedAmong, type MapChanges } from './world/adopt-map';
export { LIST_UNITS } from './world/distance';
export type { FoundMap, MapOptions } from './world/found-map';
export { planImport, type WorldChoices, type WorldPlan } from './world/plan';
export type { ReadList } from './world/read-list';
export { openWorldFile, readWorld, readWorldText, type WorldOptions } from './world/read-world';
export type { WordMatch } from './world/terrain-words';
