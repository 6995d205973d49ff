export type { Account } from './account';
export { previewCreatures, readCreatures } from './beings/creatures';
export { partyTemplate, previewParty, readParty } from './beings/party';
export type { BeingOptions, BeingsRead } from './beings/read-beings';
export { IMPORT_LIMITS } from './limits';
export { openFile, type Opened } from './open-file';
export { adoptTables } from './tables/adopt';
export { checkTable, mendTable, type TableFault } from './tables/check';
export { exportTables, TABLE_FORMATS, type TableFormat } from './tables/export';
export { mendRead, previewTables, readTables } from './tables/read-tables';
export { writeCsv } from './text/csv';
export { COLUMN_ROLES } from './types';
export type {
  ColumnRole,
  GridPreview,
  Mend,
  Problem as ImportProblem,
  ReadOptions,
  ReadRow,
  ReadTable,
  ReadTables,
} from './types';
export { rangeText } from './text/range';
