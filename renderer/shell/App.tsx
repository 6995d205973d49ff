import type { ReactNode } from 'react';
import { StorageNotices, Welcome } from '../campaigns';
import { useStorage } from '../store';
import { Toasts } from '../ui';
import { Frame } from './Frame';
import styles from './Frame.module.css';
import { Guard } from './Guard';
import { KeyList } from './KeyList';
import { useOverlay } from './overlay';
import { Palette } from './Palette';

export function App(): ReactNode {
  const id = useStorage(({ sitting }) => sitting?.campaign.id);
  const name = useStorage(({ sitting }) => sitting?.campaign.name);
  const overlay = useOverlay();
  return (
    <div className={styles.app}>
      <title>{name ? `${name} · Waybook` : 'Waybook'}</title>
      <Guard part="Waybook">
        <StorageNotices />
        {id ? (
          <Frame key={id} />
        ) : (
          <main className={styles.welcome}>
            <Welcome />
          </main>
        )}
        {overlay === 'palette' && <Palette />}
        {overlay === 'keys' && <KeyList />}
      </Guard>
      <Toasts />
    </div>
  );
}
