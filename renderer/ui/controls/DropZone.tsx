import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Button } from './Button';
import styles from './DropZone.module.css';

interface DropZoneProps {
  label: string;
  onFiles: (files: File[]) => void;
  /** More about what it takes. */
  children?: ReactNode;
}

/** A place to drop files, with a button to choose them. */
export function DropZone({ label, onFiles, children }: DropZoneProps): ReactNode {
  function take(files: File[]): void {
    if (files.length > 0) onFiles(files);
  }
  async function drop(items: Aria.DropItem[]): Promise<void> {
    take(await Promise.all(items.filter(Aria.isFileDropItem).map((item) => item.getFile())));
  }
  return (
    <Aria.DropZone className={styles.zone} aria-label={label} onDrop={({ items }) => void drop(items)}>
      <FileUp size={22} strokeWidth={1.5} aria-hidden />
      <div className={styles.words}>
        <strong>{label}</strong>
        {children && <div>{children}</div>}
      </div>
      <Aria.FileTrigger allowsMultiple onSelect={(files) => take([...(files ?? [])])}>
        <Button>Choose files…</Button>
      </Aria.FileTrigger>
    </Aria.DropZone>
  );
}
