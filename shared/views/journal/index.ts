export { journalCsv } from './csv';
export { readNote } from './markdown';
export { pageFile, type PrintablePage } from './page';
export { recapMarkdown, recapPage } from './recap-formats';
export { recapOf, recapScopes } from './recap';
export { DELETED_NOTE, inOrderOfTime, type JournalRow, journalRows, sessionName } from './rows';
export { type JournalQuery, prepareSearch, searchJournal } from './search';
export { jointSentence } from './sentences';
export { sheetsPage } from './sheets';
