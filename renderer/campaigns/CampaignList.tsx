import { ArchiveRestore, Copy, Download, History, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '#shared/core';
import type { CampaignHead } from '#shared/io/file';
import { exportCampaign, formatSavedAt, openCampaign, restoreBackup, useStorage } from '../store';
import { Button, Dialog, MenuButton, Panel, Text } from '../ui';
import { duplicate, remove } from './manage';
import { Backups } from './Backups';
import styles from './campaigns.module.css';

function Details({ head }: { head: CampaignHead }): ReactNode {
  return (
    <Text tone="soft" size="small">
      {head.date} · {counted(head.entryCount, 'entry', 'entries')} · saved {formatSavedAt(head.savedAt)}
    </Text>
  );
}

function BackupsDialog({ head, onClose }: { head: CampaignHead; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Backups of ${head.name}`} size="large" onClose={onClose}>
      <Backups id={head.id} />
    </Dialog>
  );
}

export function CampaignList(): ReactNode {
  const campaigns = useStorage((state) => state.campaigns);
  const [browsed, setBrowsed] = useState<CampaignHead | null>(null);
  if (campaigns.length === 0) return null;
  return (
    <Panel title="Your campaigns" bare>
      <ul className={styles.list}>
        {campaigns.map((head) => (
          <li key={head.id}>
            <button type="button" className={styles.summary} onClick={() => void openCampaign(head.id)}>
              <span className={styles.name}>{head.name}</span> <Details head={head} />
            </button>
            <MenuButton
              label={`More for ${head.name}`}
              hideLabel
              items={[
                { label: 'Export…', icon: Download, onAction: () => void exportCampaign(head.id) },
                { label: 'Duplicate', icon: Copy, onAction: () => void duplicate(head) },
                { label: 'Backups…', icon: History, onAction: () => setBrowsed(head) },
                { label: 'Delete', icon: Trash2, isDanger: true, onAction: () => void remove(head) },
              ]}
            />
          </li>
        ))}
      </ul>
      {browsed && <BackupsDialog head={browsed} onClose={() => setBrowsed(null)} />}
    </Panel>
  );
}

export function DeletedList(): ReactNode {
  const deleted = useStorage((state) => state.deleted);
  const [browsed, setBrowsed] = useState<CampaignHead | null>(null);
  if (deleted.length === 0) return null;
  return (
    <Panel title="Deleted campaigns" bare>
      <ul className={styles.list} data-muted>
        {deleted.map((backup) => (
          <li key={backup.id}>
            <div className={styles.summary}>
              <span className={styles.name}>{backup.name}</span> <Details head={backup} />
            </div>
            <Button size="small" variant="quiet" icon={History} onPress={() => setBrowsed(backup)}>
              Backups…
            </Button>
            <Button size="small" icon={ArchiveRestore} onPress={() => void restoreBackup(backup)}>
              Bring back
            </Button>
          </li>
        ))}
      </ul>
      {browsed && <BackupsDialog head={browsed} onClose={() => setBrowsed(null)} />}
    </Panel>
  );
}
