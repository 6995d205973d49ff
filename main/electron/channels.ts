import type { DesktopMethod, FileMethod } from '#shared/host';

/** What the GM's page asks of the main process. */
export type RequestChannel = FileMethod | DesktopMethod | 'takeOpenedFiles' | 'flushed';

/** What the main process tells the GM's page. */
export type NoticeChannel = 'menu' | 'filesWaiting' | 'closing';
