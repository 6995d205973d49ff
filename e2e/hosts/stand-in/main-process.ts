import type * as Electron from 'electron';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { strict } from './strict';
import { StandInWindow } from './window';

type Handler<T extends (...args: never[]) => unknown, At extends number> = NonNullable<Parameters<T>[At]>;

export interface Circumstances {
  appPath: string;
  isPackaged: boolean;
  anotherInstanceRuns: boolean;
  args: string[];
}

/** Electron's main-process module. It records what the app did, and throws where Electron would. */
export class StandInElectron {
  readonly events = new EventEmitter();
  readonly windows: StandInWindow[] = [];
  readonly schemes: Electron.CustomScheme[] = [];
  readonly protocols = new Map<string, Handler<Electron.Protocol['handle'], 1>>();
  readonly handlers = new Map<string, Handler<Electron.IpcMain['handle'], 1>>();
  readonly dialogs: (Electron.SaveDialogOptions | Electron.OpenDialogOptions)[] = [];
  readonly shownPaths: string[] = [];
  readonly spelling = { enabled: true, languages: ['en-US'] };
  askPermission: Handler<Electron.Session['setPermissionRequestHandler'], 0> | null = null;
  checkPermission: Handler<Electron.Session['setPermissionCheckHandler'], 0> | null = null;
  menu: Electron.MenuItemConstructorOptions[] = [];
  about: Electron.AboutPanelOptionsOptions = {};
  /** What macOS's own text fields were told to do. */
  readonly nativeActions: string[] = [];
  /** The room on each screen, the primary one first. */
  workAreas = [{ width: 1920, height: 1040 }];
  lockData: unknown;
  /** What the GM picks in the next dialog. Nothing means cancel. */
  choice: string | undefined;
  /** The button that the GM presses in the next question. */
  button = '';

  #module: Partial<Record<keyof typeof Electron, object>> | undefined;
  #isQuitting = false;
  #isReady = false;
  #onReady = (): void => undefined;
  readonly #ready = new Promise<void>((resolve) => (this.#onReady = resolve));

  constructor(private readonly circumstances: Circumstances) {}

  get hasQuit(): boolean {
    return this.#isQuitting && this.#open().length === 0;
  }

  async becomeReady(): Promise<void> {
    this.#isReady = true;
    this.#onReady();
    await new Promise(setImmediate);
  }

  /** What `import ... from 'electron'` gives. */
  module(): Partial<Record<keyof typeof Electron, object>> {
    return (this.#module ??= {
      app: strict('app', this.#app()),
      protocol: strict('protocol', this.#protocol()),
      session: strict('session', this.#session()),
      ipcMain: strict('ipcMain', this.#ipcMain()),
      dialog: strict('dialog', this.#dialog()),
      shell: strict('shell', this.#shell()),
      Menu: strict('Menu', this.#menu()),
      screen: strict('screen', this.#screen()),
      BrowserWindow: new Proxy(StandInWindow, {
        construct: (_class, [options]) => this.#newWindow(options),
        get: (_class, key) =>
          Reflect.get(strict('BrowserWindow', { getAllWindows: () => this.#open() }), key),
      }),
    });
  }

  #open(): StandInWindow[] {
    return this.windows.filter((window) => !window.isDestroyed());
  }

  #screen(): Partial<Electron.Screen> {
    const getAllDisplays = () => {
      this.#mustBeReady('screen');
      return this.workAreas.map((workAreaSize) => ({ workAreaSize }) as Electron.Display);
    };
    return { getAllDisplays, getPrimaryDisplay: () => getAllDisplays()[0]! };
  }

  #mustBeReady(what: string): void {
    if (!this.#isReady) throw new Error(`${what} cannot be used before the app is ready.`);
  }

  #app() {
    const { appPath, isPackaged, anotherInstanceRuns, args } = this.circumstances;
    const manifest = () => JSON.parse(readFileSync(join(appPath, 'package.json'), 'utf8'));
    const app = {
      isPackaged,
      getAppPath: () => appPath,
      getName: () => manifest().productName,
      getVersion: () => manifest().version,
      getPath: (name) => (name === 'documents' ? join(homedir(), 'Documents') : homedir()),
      commandLine: { hasSwitch: (name) => args.includes(`--${name}`) } as Electron.CommandLine,
      setAboutPanelOptions: (options) => void (this.about = options),
      whenReady: () => this.#ready,
      requestSingleInstanceLock: (data) => {
        this.lockData = structuredClone(data);
        return !anotherInstanceRuns;
      },
      quit: () => {
        for (const window of this.#open()) window.close();
        this.#isQuitting = true;
      },
    } satisfies Partial<Electron.App>;
    return { ...app, on: this.events.on.bind(this.events) };
  }

  #protocol(): Partial<Electron.Protocol> {
    return {
      registerSchemesAsPrivileged: (schemes) => {
        if (this.#isReady || this.schemes.length > 0)
          throw new Error('Schemes are registered once, before ready.');
        this.schemes.push(...schemes);
      },
      handle: (scheme, handler) => {
        this.#mustBeReady('protocol.handle');
        this.protocols.set(scheme, handler);
      },
    };
  }

  #session(): object {
    const session = strict<Partial<Electron.Session>>('defaultSession', {
      setPermissionRequestHandler: (handler) => void (this.askPermission = handler),
      setPermissionCheckHandler: (handler) => void (this.checkPermission = handler),
      setSpellCheckerEnabled: (enabled) => void (this.spelling.enabled = enabled),
      setSpellCheckerLanguages: (languages) => void (this.spelling.languages = languages),
    });
    const get = () => {
      this.#mustBeReady('session');
      return session;
    };
    return Object.defineProperty({}, 'defaultSession', { get });
  }

  #ipcMain(): Partial<Electron.IpcMain> {
    return {
      handle: (channel, handler) => {
        if (this.handlers.has(channel)) throw new Error(`A second handler for ${channel}.`);
        this.handlers.set(channel, handler);
      },
    };
  }

  #dialog(): Partial<Electron.Dialog> {
    const ask = (args: unknown[]): string | undefined => {
      this.dialogs.push(args.at(-1) as Electron.SaveDialogOptions);
      return this.choice;
    };
    return {
      showSaveDialog: async (...args: unknown[]) => {
        const path = ask(args);
        return { canceled: !path, filePath: path ?? '' };
      },
      showOpenDialog: async (...args: unknown[]) => {
        const path = ask(args);
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
      showMessageBox: async () => ({ response: 0, checkboxChecked: false }),
      showMessageBoxSync: (...args: unknown[]) => {
        const { buttons = [] } = args.at(-1) as Electron.MessageBoxSyncOptions;
        if (!buttons.includes(this.button)) throw new Error(`No button "${this.button}".`);
        return buttons.indexOf(this.button);
      },
      showErrorBox: (title, content) => {
        throw new Error(`${title}: ${content}`);
      },
    };
  }

  #shell(): Partial<Electron.Shell> {
    return {
      openPath: async (path) => {
        this.shownPaths.push(path);
        return '';
      },
    };
  }

  #menu(): Partial<typeof Electron.Menu> {
    // A built menu is its template here, which is all that a test reads.
    return {
      buildFromTemplate: (template) => template as unknown as Electron.Menu,
      sendActionToFirstResponder: (action) => void this.nativeActions.push(action),
      getApplicationMenu: () => ({ getMenuItemById: (id) => this.#menuItem(id) }) as Electron.Menu,
      setApplicationMenu: (menu) => {
        this.#mustBeReady('Menu');
        this.menu = menu as unknown as Electron.MenuItemConstructorOptions[];
      },
    };
  }

  #menuItem(id: string): object {
    const items = this.menu.flatMap(
      ({ submenu }) => (submenu ?? []) as Electron.MenuItemConstructorOptions[],
    );
    const item = items.find((each) => each.id === id)!;
    const click = (event: Electron.KeyboardEvent, window?: Electron.BaseWindow) =>
      item.click!(item as never, window, event);
    return { click };
  }

  #newWindow(options: Electron.BrowserWindowConstructorOptions): StandInWindow {
    this.#mustBeReady('BrowserWindow');
    if (this.#open().some((window) => window.options.name === options.name)) {
      throw new Error('Window names must be unique.');
    }
    const window = new StandInWindow(options);
    this.windows.push(window);
    this.events.emit('web-contents-created', {}, window.webContents);
    this.events.emit('browser-window-created', {}, window);
    return window;
  }
}
