export { JournalRail } from './JournalRail';
export { JournalScreen } from './JournalScreen';
export { NewNote } from './NoteDialogs';
export { PrintSheets } from './PrintSheets';
export { writeNote } from './writing';
