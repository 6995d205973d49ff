export { filesScreen } from './FilesScreen';
export { SaveStatus } from './SaveStatus';
export { StorageNotices } from './StorageNotices';
export { Welcome } from './Welcome';
