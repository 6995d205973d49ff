import { Moon, Sun, Undo2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { mustFind } from '#shared/core';
import { SaveStatus } from '../campaigns';
import { useCampaign, useHistory } from '../store';
import { Button, IconButton, Logo, Tooltip, useTheme } from '../ui';
import { Deadline } from './Deadline';
import { ACTIONS, runAction } from './actions';
import styles from './Header.module.css';
import { Readings } from './Readings';

export function Header(): ReactNode {
  const name = useCampaign((campaign) => campaign.name);
  const theme = useTheme();
  return (
    <header className={styles.header}>
      <button
        type="button"
        className={styles.campaign}
        title={`${name}: back to all campaigns`}
        aria-label={`${name}: all campaigns`}
        onClick={() => runAction('allCampaigns')}
      >
        <Logo />
        <span>{name}</span>
      </button>
      <Readings />
      <Deadline />
      <div className={styles.tools}>
        <History />
        <div className={styles.saved}>
          <SaveStatus />
        </div>
        <Tool id="palette" />
        <Tool id="playerWindow" />
        <IconButton
          icon={theme === 'dark' ? Sun : Moon}
          label={`Switch to the ${theme === 'dark' ? 'light' : 'dark'} theme`}
          onPress={() => runAction('theme')}
        />
        <Tool id="keys" />
      </div>
    </header>
  );
}

function History(): ReactNode {
  const { undoLabel, redoLabel } = useHistory();
  return (
    <>
      <Undo label={undoLabel} />
      <Tool id="redo" label={redoLabel ? `Redo: ${redoLabel}` : 'Redo'} isDisabled={!redoLabel} />
    </>
  );
}

function Undo({ label }: { label: string | null }): ReactNode {
  const words = label ? `Undo: ${label}` : 'Undo';
  return (
    <Tooltip text={words} keyHint="CmdOrCtrl+Z">
      <Button
        variant="quiet"
        icon={Undo2}
        repeats
        className={styles.undo}
        aria-label={words}
        isDisabled={!label}
        onPress={() => runAction('undo')}
      >
        <span>Undo{label && <small>{label}</small>}</span>
      </Button>
    </Tooltip>
  );
}

const Tool = memo(function Tool({
  id,
  label,
  isDisabled,
}: {
  id: string;
  label?: string;
  isDisabled?: boolean;
}): ReactNode {
  const action = mustFind(ACTIONS, id, 'action');
  return (
    <IconButton
      icon={action.icon}
      label={label ?? action.label}
      keyHint={action.key}
      repeats={id === 'redo'}
      isDisabled={isDisabled}
      onPress={() => runAction(id)}
    />
  );
});
