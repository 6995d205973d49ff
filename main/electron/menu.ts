import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { APP_MENUS, type AppMenu, type MenuCommand } from '#shared/host';
import { tell } from './ipc';

const IS_MAC = process.platform === 'darwin';

const LINE: Item = { type: 'separator' };

// On macOS the clipboard's keys work only through these roles.
const TEXT_ITEMS: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

const SYSTEM_ITEMS: Partial<Record<AppMenu, Item[]>> = {
  File: [LINE, { role: IS_MAC ? 'close' : 'quit' }],
  Edit: [LINE, ...TEXT_ITEMS],
  View: [
    LINE,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    // The role's own key is Plus, which needs Shift. An item has one key, so the others get hidden items.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
    { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
    LINE,
    { role: 'togglefullscreen' },
  ],
  Help: IS_MAC ? [] : [LINE, { role: 'about' }],
};

/**
 * The page handles every key, so the menu only shows them. macOS registers whatever a menu shows: there
 * a bare letter is left off, and a Cmd key reaches the menu only if the focused window passed it over.
 */
function commandItem(window: BrowserWindow, { id, label, key }: MenuCommand): Item {
  return {
    id,
    label,
    accelerator: IS_MAC && !key?.startsWith('CmdOrCtrl') ? undefined : key,
    registerAccelerator: false,
    click(_item, focused, { triggeredByAccelerator, metaKey }) {
      const byCmdKey = IS_MAC && triggeredByAccelerator && metaKey;
      const isInPlayerWindow = focused && focused !== window;
      if (!byCmdKey || isInPlayerWindow) return tell(window, 'menu', id);
      // The GM is typing, in the page or in a file dialog, and macOS leaves text undo to the menu.
      if (id !== 'undo' && id !== 'redo') return;
      if (focused) window.webContents[id]();
      else Menu.sendActionToFirstResponder(`${id}:`);
    },
  };
}

export function setMenuBar(window: BrowserWindow, commands: readonly MenuCommand[]): void {
  const menus = APP_MENUS.map((name): Item => {
    const submenu = [
      ...commands.filter(({ menu }) => menu === name).map((command) => commandItem(window, command)),
      ...(SYSTEM_ITEMS[name] ?? []),
    ];
    return { label: name, role: name === 'Help' ? 'help' : undefined, submenu };
  });
  const template: Item[] = IS_MAC
    ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })]
    : menus;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** The page sends its own commands once it has started. */
export function installMenus(window: BrowserWindow): void {
  // On Linux the box shows only what it is given.
  app.setAboutPanelOptions({ applicationName: app.getName(), applicationVersion: app.getVersion() });
  setMenuBar(window, []);
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate(TEXT_ITEMS).popup({ window });
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window });
  });
}
