// Types only from #shared: the sandbox gives this file nothing but `electron`, and it should stay small.
import { contextBridge, ipcRenderer } from 'electron';
import type { Failure, Host, PickedFile } from '#shared/host';
import type { NoticeChannel, RequestChannel } from './channels';

function ask<Answer>(channel: RequestChannel): (request?: unknown) => Promise<Answer> {
  return (request) => ipcRenderer.invoke(channel, request);
}

/** The page gets the value alone: the event would hand it `ipcRenderer`. */
function hear<Value>(channel: NoticeChannel, listener: (value: Value) => void): () => void {
  const relay = (_event: unknown, value: Value): void => listener(value);
  ipcRenderer.on(channel, relay);
  return () => void ipcRenderer.off(channel, relay);
}

const takeOpenedFiles = ask<(PickedFile | Failure)[]>('takeOpenedFiles');

const flushes = new Set<() => Promise<void>>();

hear('closing', () => {
  void Promise.allSettled([...flushes].map(async (flush) => flush())).then(() => ask('flushed')());
});

const host: Host = {
  kind: 'electron',
  touchFolder: ask('touchFolder'),
  listCampaigns: ask('listCampaigns'),
  checkCampaign: ask('checkCampaign'),
  readCampaign: ask('readCampaign'),
  saveCampaign: ask('saveCampaign'),
  deleteCampaign: ask('deleteCampaign'),
  backUp: ask('backUp'),
  listBackups: ask('listBackups'),
  readBackup: ask('readBackup'),
  checkPictures: ask('checkPictures'),
  readPicture: ask('readPicture'),
  savePicture: ask('savePicture'),
  tidyPictures: ask('tidyPictures'),
  saveFile: ask('saveFile'),
  pickFile: ask('pickFile'),
  showFolder: ask('showFolder'),
  chooseFolder: ask('chooseFolder'),
  openPlayerWindow: ask('openPlayerWindow'),
  setMenu: ask('setMenu'),
  onMenu: (listener) => hear<string>('menu', listener),
  onOpenFile(listener) {
    const deliver = (): void =>
      void takeOpenedFiles().then((files) => files.forEach((file) => listener(file)));
    deliver();
    return hear('filesWaiting', deliver);
  },
  onClosing(flush) {
    flushes.add(flush);
    return () => void flushes.delete(flush);
  },
};

contextBridge.exposeInMainWorld('waybookHost', host);
