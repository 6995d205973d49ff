export {
  type Backup,
  BACKUP_REASONS,
  type BackupReason,
  BYTES_TYPE,
  bytesIn,
  callFiles,
  type Failure,
  FILE_METHODS,
  type FileAnswer,
  type FileCalls,
  type FiledCampaign,
  type FileMethod,
  type FileRequest,
  type FolderListing,
  isFileMethod,
  type Repair,
} from './files';
export { type DesktopCalls, type DesktopMethod, desktopRequests, type Host, type PickedFile } from './host';
export { APP_MENUS, type AppMenu, type MenuCommand } from './menu';
