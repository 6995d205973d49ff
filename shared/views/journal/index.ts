export { cardOfCreature, cardOfEntry, cardOfText, mayNameSomeone } from './cards';
export { chatPieces } from './chat';
export { journalCsv } from './csv';
export { changedCharacters, montageEnding, playsMontage, settledEntries, tellingDays } from './digest';
export { type DayLived, daysLived } from './days';
export { escapeMarkdown, readNote, safeMarkdown } from './markdown';
export { markdownPage, pageFile, type PrintablePage } from './page';
export { type Pin, pinsOf } from './pins';
export { recapOf, recapScopes } from './recap';
export { recapMarkdown } from './recap-formats';
export {
  DELETED_NOTE,
  inOrderOfTime,
  jointSentence,
  type JournalRow,
  journalRows,
  sessionName,
} from './rows';
export { excerptOf, type JournalQuery, prepareSearch, searchJournal, searchPlaces } from './search';
export { sheetsPage } from './sheets';
export { happenedOn } from './visit';
