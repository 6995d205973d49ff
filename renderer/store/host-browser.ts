import { BYTES_TYPE, FILE_METHODS, type FileCalls, type Host } from '#shared/host';
import { ask, keepToken, nextOpenedFile } from './host-requests';
import { readPicked } from './picked';

// The browser reads the blob after the click returns, and says nothing when it has.
const DOWNLOAD_GRACE_MS = 60_000;

const saveFile: Host['saveFile'] = async ({ name, content }) => {
  // With any other type the browser may add an extension. It makes the name safe itself.
  const href = URL.createObjectURL(new Blob([content], { type: BYTES_TYPE }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return { saved: true };
};

const pickFile: Host['pickFile'] = async ({ extensions }) => {
  const accept = extensions.map((extension) => `.${extension}`).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  // An input outside the document can be collected while its picker is open.
  document.body.append(input);
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  if (!file) return { file: null };
  const picked = await readPicked(file);
  return 'failure' in picked ? picked : { file: picked };
};

const openPlayerWindow: Host['openPlayerWindow'] = async () => {
  const tab = window.open('/#player', 'waybook-player');
  return tab ? { opened: true } : { failure: 'The browser blocked the player window. Allow pop-ups here.' };
};

const onOpenFile: Host['onOpenFile'] = (listener) => {
  const deliver = async (): Promise<void> => {
    for (let file = await nextOpenedFile(); file; file = await nextOpenedFile()) listener(file);
  };
  void deliver();
  // The command line is read once, so there is nothing later to stop hearing.
  return () => undefined;
};

/** A closing tab waits for nothing, so this flushes whenever the page goes out of sight. */
const onClosing: Host['onClosing'] = (flush) => {
  const listening = new AbortController();
  const flushIfHidden = (): void => void (document.hidden && flush());
  document.addEventListener('visibilitychange', flushIfHidden, listening);
  window.addEventListener('beforeunload', () => void flush(), listening);
  return () => listening.abort();
};

export function createBrowserHost(): Host {
  keepToken();
  const fileCalls = FILE_METHODS.map((method) => [method, (request: unknown) => ask(method, request)]);
  return {
    ...(Object.fromEntries(fileCalls) as FileCalls),
    kind: 'browser',
    saveFile,
    pickFile,
    showFolder: (request) => ask<{ shown: true }>('showFolder', request),
    chooseFolder: async () => ({ failure: 'In the browser, set WAYBOOK_HOME to choose another folder.' }),
    openPlayerWindow,
    setMenu: async () => ({ shown: false }),
    onMenu: () => () => undefined,
    onOpenFile,
    onClosing,
  };
}
