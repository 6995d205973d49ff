export { JournalRail } from './JournalRail';
export { journalScreen } from './JournalScreen';
export { NewNote } from './NoteDialogs';
export { PrintSheets } from './PrintSheets';
export { writeNote } from './writing';
export { KIND_LOOKS } from './kinds';
