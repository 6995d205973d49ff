import type { ReactNode } from 'react';
import type { AppMenu } from '#shared/host';
import { ENCOUNTER_KEYS } from '../encounters';
import { INSIDE_KEYS } from '../inside';
import { TRAVEL_KEYS } from '../travel';
import { Dialog, Eyebrow, Grid, Kbd, Stack, Text } from '../ui';
import { DIAGRAM_KEYS, MAP_KEYS } from '../world';
import { ACTIONS } from './actions';
import { closeOverlay } from './overlay';
import styles from './Palette.module.css';

interface Shortcut {
  label: string;
  key?: string;
}

const inMenus = (...menus: AppMenu[]): Shortcut[] => ACTIONS.filter(({ menu }) => menus.includes(menu));

const GROUPS: Record<string, Shortcut[]> = {
  Play: inMenus('Play'),
  'Go to': inMenus('Go'),
  'On the map, in Travel': Object.values(TRAVEL_KEYS),
  'Inside a place': Object.values(INSIDE_KEYS),
  'In an encounter': Object.values(ENCOUNTER_KEYS),
  'On the world’s map': MAP_KEYS,
  'On the world’s diagram': DIAGRAM_KEYS,
  'In a field': [
    { label: 'Keep what you typed', key: 'Enter' },
    { label: 'Keep a long text, or submit a form', key: 'CmdOrCtrl+Enter' },
    { label: 'Put it back as it was, and leave', key: 'Esc' },
    { label: 'Raise or lower a number', key: '↑ ↓' },
  ],
  Anywhere: inMenus('Edit', 'View', 'Help'),
  Files: inMenus('File'),
};

export function KeyList(): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={closeOverlay}>
      <Text tone="soft" size="small">
        Single keys work whenever you are not in a field, a list or a dialog.
      </Text>
      <Grid gap={4} min={220} tabIndex={0}>
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <Stack key={title} gap={1}>
            <Eyebrow>{title}</Eyebrow>
            <dl className={styles.keys}>
              {shortcuts.map(
                ({ label, key }) =>
                  key && (
                    <div key={label}>
                      <dt>{label.replace('…', '')}</dt>
                      <dd>
                        <Kbd>{key}</Kbd>
                      </dd>
                    </div>
                  ),
              )}
            </dl>
          </Stack>
        ))}
      </Grid>
    </Dialog>
  );
}
