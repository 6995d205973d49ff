import type { ContextBridge, IpcMainInvokeEvent, IpcRenderer, WebFrameMain } from 'electron';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type { Host } from '#shared/host';
import type { StandInElectron } from './main-process';
import { strict } from './strict';
import type { StandInWindow } from './window';

type Frame = Partial<Pick<WebFrameMain, 'url' | 'parent'>> | null;

/** Sends a request as the given frame of a window would. Values are copied, as between processes. */
export async function invoke(
  electron: StandInElectron,
  from: { window: StandInWindow; frame?: Frame },
  channel: string,
  ...args: unknown[]
): Promise<unknown> {
  const handler = electron.handlers.get(channel);
  if (!handler) throw new Error(`No handler registered for '${channel}'`);
  const sender = from.window.webContents;
  const senderFrame = from.frame === null ? null : { url: sender.url, parent: null, ...from.frame };
  const event = { sender, senderFrame } as unknown as IpcMainInvokeEvent;
  return structuredClone(await handler(event, ...structuredClone(args)));
}

/** Runs a window's preload as the sandbox does: as one script, with no Node and only `electron` to require. */
export function runPreload(electron: StandInElectron, window: StandInWindow): Record<string, Host> {
  const { preload } = window.options.webPreferences ?? {};
  const globals: Record<string, Host> = {};
  if (!preload) return globals;

  const { page } = window.webContents;
  const contextBridge: Partial<ContextBridge> = {
    exposeInMainWorld: (name, api) => void (globals[name] = api),
  };
  const ipcRenderer: Partial<IpcRenderer> = {
    invoke: (channel, ...args) => invoke(electron, { window }, channel, ...args),
    on: (channel, listener) => page.on(channel, listener) as IpcRenderer,
    off: (channel, listener) => page.off(channel, listener) as IpcRenderer,
  };
  const require = (name: string): object => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return strict('electron', {
      contextBridge: strict('contextBridge', contextBridge),
      ipcRenderer: strict('ipcRenderer', ipcRenderer),
    });
  };
  runInNewContext(readFileSync(preload, 'utf8'), { require, exports: {} });
  return globals;
}
