import { type ReactNode, useEffect, useState } from 'react';
import type { Backup, BackupReason, Failure } from '#shared/host';
import {
  currentCampaign,
  formatSavedAt,
  host,
  isCampaignOpen,
  openBackupAsCopy,
  restoreBackup,
  useStorage,
} from '../store';
import { Badge, Button, Notice, Row, Table, Text, toast } from '../ui';

const OCCASIONS: Record<BackupReason, string> = {
  routine: '',
  restore: 'Before a restore',
  migration: 'Before an upgrade',
  import: 'Before an import',
  delete: 'When deleted',
  found: 'As found in the folder',
};

async function restore(backup: Backup): Promise<void> {
  if (!(await restoreBackup(backup))) return;
  const { name } = isCampaignOpen() ? currentCampaign() : backup;
  toast(`Restored to ${backup.date}, as “${name}”. What it replaced is among the backups.`, { tone: 'good' });
}

function BackupActions({ backup }: { backup: Backup }): ReactNode {
  return (
    <Row wrap={false}>
      <Button size="small" onPress={() => void restore(backup)}>
        Restore
      </Button>
      <Button size="small" variant="quiet" onPress={() => void openBackupAsCopy(backup)}>
        Open as a copy
      </Button>
    </Row>
  );
}

export function Backups({ id }: { id: string }): ReactNode {
  const [answer, setAnswer] = useState<{ backups: Backup[] } | Failure>();
  // A backup is only ever taken beside a save.
  const filedRevision = useStorage((state) => state.filedRevision);
  useEffect(() => {
    let wanted = true;
    host.listBackups({ id }).then((listed) => wanted && setAnswer(listed), reportError);
    return () => {
      wanted = false;
    };
  }, [id, filedRevision]);

  if (!answer) return null;
  if ('failure' in answer) {
    return (
      <Notice tone="warn" title="The backups cannot be listed">
        {answer.failure}
      </Notice>
    );
  }
  if (answer.backups.length === 0)
    return <Text tone="soft">The first backup is made when the campaign is next saved.</Text>;
  return (
    <Table
      label="Backups"
      columns={[
        'Saved',
        'In the game',
        { name: 'Entries', numeric: true },
        { name: 'Go back to it', fit: true },
      ]}
    >
      {answer.backups.map((backup) => (
        <tr key={backup.backup}>
          <td data-fit>
            <Row gap={1}>
              {formatSavedAt(backup.savedAt)}
              {OCCASIONS[backup.reason] && <Badge tone="info">{OCCASIONS[backup.reason]}</Badge>}
            </Row>
          </td>
          <td>{backup.date}</td>
          <td data-numeric>{backup.entryCount.toLocaleString('en-GB')}</td>
          <td data-fit>
            <BackupActions backup={backup} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
