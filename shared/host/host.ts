import { z } from 'zod';
import { bytesSchema, type Failure, type FileCalls } from './files';
import { menuCommandSchema } from './menu';

/** Requests that each host meets in its own way, with a dialog or a window. */
export const desktopRequests = {
  /** `name` is a suggestion with its extension; the host makes it safe as a file name. */
  saveFile: z.object({ name: z.string().min(1).max(1000), content: z.union([z.string(), bytesSchema]) }),
  /** Extensions have no dot. None means any file. */
  pickFile: z.object({ title: z.string().max(200), extensions: z.array(z.string().regex(/^\w{1,20}$/)) }),
  showFolder: z.object({}),
  chooseFolder: z.object({}),
  openPlayerWindow: z.object({}),
  setMenu: z.object({ commands: z.array(menuCommandSchema).max(100) }),
};

export type DesktopMethod = keyof typeof desktopRequests;
type DesktopRequest<M extends DesktopMethod> = z.infer<(typeof desktopRequests)[M]>;

export interface PickedFile {
  name: string;
  bytes: Uint8Array;
}

interface Answers {
  /** Not saved means that the GM cancelled. */
  saveFile: { saved: boolean };
  /** A file over `MAX_FILE_BYTES` is a failure, and is not read. */
  pickFile: { file: PickedFile | null };
  showFolder: { shown: true };
  chooseFolder: { chosen: boolean };
  openPlayerWindow: { opened: true };
  setMenu: { shown: boolean };
}

export type DesktopCalls = {
  [M in DesktopMethod]: (request: DesktopRequest<M>) => Promise<Answers[M] | Failure>;
};

type Unsubscribe = () => void;

/** The renderer's only way to files and windows. */
export interface Host extends FileCalls, DesktopCalls {
  /** The browser host has no folder dialog and no menu. */
  kind: 'electron' | 'browser';
  onMenu: (listener: (id: string) => void) => Unsubscribe;
  /** Files from the system or the command line. Those that came earlier wait for the first listener. */
  onOpenFile: (listener: (file: PickedFile | Failure) => void) => Unsubscribe;
  /** The host waits for `flush`, up to a timeout, before the window closes. */
  onClosing: (flush: () => Promise<void>) => Unsubscribe;
}
