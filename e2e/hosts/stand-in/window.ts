import type { BrowserWindow, BrowserWindowConstructorOptions, WebContents } from 'electron';
import { EventEmitter } from 'node:events';
import { cancellable, strict } from './strict';

type ContentsApi = Pick<
  WebContents,
  'send' | 'getURL' | 'printToPDF' | 'setWindowOpenHandler' | 'undo' | 'redo'
>;

export class StandInContents extends EventEmitter implements ContentsApi {
  /** What the page's `ipcRenderer` hears. */
  readonly page = new EventEmitter();
  readonly textEdits: string[] = [];
  url = '';
  openWindow: Parameters<WebContents['setWindowOpenHandler']>[0] = () => ({ action: 'allow' });

  printToPDF: WebContents['printToPDF'] = () => Promise.reject(new Error('The window shows no page.'));

  getURL(): string {
    return this.url;
  }
  send(channel: string, ...args: unknown[]): void {
    const copies = structuredClone(args);
    setImmediate(() => this.page.emit(channel, { sender: 'ipcRenderer' }, ...copies));
  }
  setWindowOpenHandler(handler: typeof this.openWindow): void {
    this.openWindow = handler;
  }
  undo(): void {
    this.textEdits.push('undo');
  }
  redo(): void {
    this.textEdits.push('redo');
  }
}

type WindowApi = Pick<
  BrowserWindow,
  'loadURL' | 'close' | 'destroy' | 'isDestroyed' | 'isMinimized' | 'restore' | 'focus' | 'blur' | 'reload'
>;

export class StandInWindow extends EventEmitter implements WindowApi {
  readonly #contents = strict('webContents', new StandInContents());
  #destroyed = false;
  minimized = false;
  pageObjectsToClosing = false;
  pageHasHung = false;
  /** Whether a real page, where there is one, objects to closing. */
  askPage: (() => Promise<boolean>) | undefined;
  timesBlurred = 0;
  timesFocused = 0;
  timesReloaded = 0;

  constructor(readonly options: BrowserWindowConstructorOptions) {
    super();
  }

  get webContents(): StandInContents {
    this.#mustExist();
    return this.#contents;
  }
  async loadURL(url: string): Promise<void> {
    this.webContents.url = url;
  }
  close(): void {
    const event = cancellable({});
    this.emit('close', event);
    if (event.defaultPrevented || this.pageHasHung) return;
    if (this.askPage) void this.askPage().then((objects) => this.#destroyed || this.#unload(objects));
    else this.#unload(this.pageObjectsToClosing);
  }
  destroy(): void {
    this.#mustExist();
    this.#destroyed = true;
    this.emit('closed');
  }
  isDestroyed(): boolean {
    return this.#destroyed;
  }
  isMinimized(): boolean {
    this.#mustExist();
    return this.minimized;
  }
  restore(): void {
    this.minimized = false;
  }
  focus(): void {
    this.#mustExist();
    this.timesFocused++;
  }
  blur(): void {
    this.#mustExist();
    this.timesBlurred++;
  }
  reload(): void {
    this.#mustExist();
    this.timesReloaded++;
  }

  #unload(pageObjects: boolean): void {
    const objection = cancellable({});
    if (pageObjects) this.webContents.emit('will-prevent-unload', objection);
    if (!pageObjects || objection.defaultPrevented) this.destroy();
  }

  #mustExist(): void {
    if (this.#destroyed) throw new TypeError('Object has been destroyed');
  }
}
