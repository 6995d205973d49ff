import type { ReactNode } from 'react';
import { APP_COMMANDS } from '#shared/host';
import { Kbd, useScreen } from '../ui';
import { runCommand } from './actions';
import { COMMAND_ICONS } from './icons';
import styles from './Side.module.css';

const SCREEN_COMMANDS = APP_COMMANDS.filter(({ menu }) => menu === 'Go');

export function Navigation(): ReactNode {
  const screen = useScreen();
  return (
    <nav className={styles.navigation} aria-label="Screens">
      {SCREEN_COMMANDS.map(({ id, label, key }) => {
        const Icon = COMMAND_ICONS[id];
        return (
          <button
            key={id}
            type="button"
            aria-current={id === screen ? 'page' : undefined}
            aria-keyshortcuts={key}
            onClick={() => runCommand(id)}
          >
            <Icon size={16} aria-hidden />
            <span>{label}</span>
            {key && <Kbd isDecorative>{key}</Kbd>}
          </button>
        );
      })}
    </nav>
  );
}
