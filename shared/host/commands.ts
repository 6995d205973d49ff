export const APP_MENUS = ['File', 'Edit', 'Play', 'Go', 'View', 'Help'] as const;
export type AppMenu = (typeof APP_MENUS)[number];

const COMMANDS = [
  { id: 'allCampaigns', label: 'All campaigns', menu: 'File' },
  { id: 'import', label: 'Import a campaign…', menu: 'File', key: 'CmdOrCtrl+O' },
  { id: 'export', label: 'Export this campaign…', menu: 'File', key: 'CmdOrCtrl+E' },

  { id: 'undo', label: 'Undo', menu: 'Edit', key: 'CmdOrCtrl+Z' },
  { id: 'redo', label: 'Redo', menu: 'Edit', key: 'CmdOrCtrl+Shift+Z' },

  { id: 'travelDay', label: 'Travel a day', menu: 'Play', key: 'T' },
  { id: 'travelUntil', label: 'Until something happens', menu: 'Play', key: 'U' },
  { id: 'continue', label: 'Continue', menu: 'Play', key: 'C' },
  { id: 'longRest', label: 'Long rest', menu: 'Play', key: 'R' },
  { id: 'interlude', label: 'Interlude', menu: 'Play', key: 'I' },
  { id: 'passTime', label: 'Pass time…', menu: 'Play', key: 'P' },
  { id: 'montage', label: 'Montage…', menu: 'Play', key: 'M' },
  { id: 'rollDice', label: 'Roll dice…', menu: 'Play', key: 'D' },
  { id: 'writeNote', label: 'Write a note…', menu: 'Play', key: 'N' },
  { id: 'startSession', label: 'Start game session', menu: 'Play' },

  { id: 'party', label: 'Party', menu: 'Go', key: '1' },
  { id: 'travel', label: 'Travel', menu: 'Go', key: '2' },
  { id: 'forecast', label: 'Forecast', menu: 'Go', key: '3' },
  { id: 'encounters', label: 'Encounters', menu: 'Go', key: '4' },
  { id: 'ailments', label: 'Ailments', menu: 'Go', key: '5' },
  { id: 'checks', label: 'Checks', menu: 'Go', key: '6' },
  { id: 'journal', label: 'Journal', menu: 'Go', key: '7' },
  { id: 'rules', label: 'Rules', menu: 'Go', key: '8' },
  { id: 'files', label: 'Files', menu: 'Go', key: '9' },

  { id: 'palette', label: 'Command palette', menu: 'View', key: 'CmdOrCtrl+K' },
  { id: 'playerWindow', label: 'Open the player window', menu: 'View' },
  { id: 'theme', label: 'Switch theme: dark or light', menu: 'View' },

  { id: 'keys', label: 'Keyboard shortcuts', menu: 'Help', key: '?' },
] as const;

export type AppCommandId = (typeof COMMANDS)[number]['id'];

export interface AppCommand {
  id: AppCommandId;
  label: string;
  menu: AppMenu;
  /**
   * Spelt as an Electron accelerator. The page listens for every key itself, since only it knows
   * whether the GM is typing; a native menu shows the key and must not register it.
   */
  key?: string;
}

/** What the native menu, the command palette, the key handler and the list of keys are all built from. */
export const APP_COMMANDS: readonly AppCommand[] = COMMANDS;
