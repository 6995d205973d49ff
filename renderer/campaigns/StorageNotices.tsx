import { Download, FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '#shared/core';
import { chooseFolder, dismissNotice, exportCampaign, host, useStorage } from '../store';
import { Button, DismissButton, Notice } from '../ui';
import styles from './campaigns.module.css';
import { ClashDialog } from './ClashDialog';
import { FileDrop } from './FileDrop';
import { MissingPicture } from './MissingPicture';
import { WorkProgress } from './WorkProgress';

function FolderWarning(): ReactNode {
  const trouble = useStorage((state) => state.fileTrouble);
  const campaigns = useStorage((state) => state.campaigns);
  const open = useStorage((state) => state.sitting?.campaign.id);
  const inMemory = useStorage((state) => state.storeTrouble !== null);
  const reasons = [...new Set(Object.values(trouble))];
  if (reasons.length === 0) return null;

  const affected = campaigns.filter(({ id }) => Object.hasOwn(trouble, id) || (id === open && '' in trouble));
  const exportable = affected.find(({ id }) => id === open) ?? affected[0];
  const names = listed(affected.map(({ name }) => `“${name}”`));
  return (
    <Notice
      tone="bad"
      title={
        names ? `${names} cannot be saved to your campaign folder` : 'Your campaign folder cannot be used'
      }
      actions={
        <>
          {exportable && (
            <Button size="small" icon={Download} onPress={() => void exportCampaign(exportable.id)}>
              Export elsewhere
            </Button>
          )}
          {host.kind === 'electron' && (
            <Button size="small" icon={FolderInput} onPress={() => void chooseFolder()}>
              Choose another folder
            </Button>
          )}
        </>
      }
    >
      {reasons.join(' ')}{' '}
      {inMemory
        ? 'New play will be lost if you close this window without exporting.'
        : 'New play is kept inside Waybook meanwhile.'}{' '}
      Saving will resume by itself.
    </Notice>
  );
}

function StoreWarning(): ReactNode {
  const trouble = useStorage((state) => state.storeTrouble);
  if (!trouble) return null;
  return (
    <Notice tone="warn" title="Waybook is working straight from your campaign folder">
      {trouble === 'newer'
        ? 'Its working copies belong to a newer Waybook, and have been left as they are.'
        : 'Its working copies cannot be used, and have been left as they are.'}{' '}
      You can play on, but undo will not reach back past a restart.
    </Notice>
  );
}

/** Everything that storage has to tell or ask the GM. Mounted once, whatever is on screen. */
export function StorageNotices(): ReactNode {
  const notices = useStorage((state) => state.notices);
  return (
    <>
      <div className={styles.notices} aria-live="polite">
        <FolderWarning />
        <StoreWarning />
        <MissingPicture />
        {notices.map((notice) => (
          <Notice
            key={notice.title + notice.text}
            tone={notice.tone}
            title={notice.title}
            actions={<DismissButton onPress={() => dismissNotice(notice)} />}
          >
            {notice.text}
          </Notice>
        ))}
      </div>
      <WorkProgress />
      <ClashDialog />
      <FileDrop />
    </>
  );
}
