import { z } from 'zod';

export const APP_MENUS = ['File', 'Edit', 'Play', 'Go', 'View', 'Help'] as const;
export type AppMenu = (typeof APP_MENUS)[number];

export const menuCommandSchema = z.object({
  id: z.string().max(50),
  label: z.string().max(100),
  menu: z.enum(APP_MENUS),
  /**
   * Spelt as an Electron accelerator. The page listens for every key itself, since only it knows
   * whether the GM is typing; a native menu shows the key and must not register it.
   */
  key: z.string().max(50).optional(),
});
export type MenuCommand = z.infer<typeof menuCommandSchema>;
