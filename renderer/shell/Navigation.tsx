import type { ReactNode } from 'react';
import { Kbd, useScreen } from '../ui';
import { ACTIONS, runAction } from './actions';
import { SCREENS } from './screens';
import styles from './Side.module.css';

const SCREEN_ACTIONS = ACTIONS.filter(({ id }) => id in SCREENS);

export function Navigation(): ReactNode {
  const screen = useScreen();
  return (
    <nav className={styles.navigation} aria-label="Screens">
      {SCREEN_ACTIONS.map(({ id, label, key, icon: Icon }) => (
        <button
          key={id}
          type="button"
          aria-current={id === screen ? 'page' : undefined}
          aria-keyshortcuts={key}
          onClick={() => runAction(id)}
        >
          <Icon size={16} aria-hidden />
          <span>{label}</span>
          {key && <Kbd isDecorative>{key}</Kbd>}
        </button>
      ))}
    </nav>
  );
}
