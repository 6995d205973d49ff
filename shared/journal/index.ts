export { journalCsv } from './csv';
export { readNote } from './markdown';
export { pageFile, type PrintablePage } from './page';
export { type Recap, recapOf, type RecapScope, recapScopes } from './recap';
export { recapMarkdown, recapPage } from './recap-formats';
export { DELETED_NOTE, inOrderOfTime, journalRows, type JournalRow, sessionName, timeOfNote } from './rows';
export { type JournalQuery, prepareSearch, searchJournal } from './search';
export { jointSentence } from './sentences';
export { sheetsPage } from './sheets';
