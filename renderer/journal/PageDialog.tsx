import { Download, Printer } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { pageFile, type PrintablePage } from '#shared/views/journal';
import { Button, Dialog } from '../ui';
import { saveFile } from '../widgets';
import styles from './Page.module.css';

/** The very markup that is saved, in a shadow root so that its style and the app's do not meet. */
function Paper({ page, className }: { page: PrintablePage; className?: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    root.innerHTML = page.body;
    // A note's link must not lead this window out of the app.
    for (const link of root.querySelectorAll('a')) link.removeAttribute('href');
  }, [page.body]);
  return <div ref={host} className={className} />;
}

interface PageDialogProps {
  title: string;
  page: PrintablePage;
  /** Without its extension. */
  fileName: string;
  actions?: ReactNode;
  children?: ReactNode;
  /** Shown in the preview's place. */
  instead?: ReactNode;
  onClose: () => void;
}

/** Previews a page, and saves or prints it. It prints from this window, as the desktop app opens no other. */
export function PageDialog({
  title,
  page,
  fileName,
  actions,
  children,
  instead,
  onClose,
}: PageDialogProps): ReactNode {
  return (
    <Dialog
      title={title}
      size="large"
      onClose={onClose}
      actions={
        <>
          {actions}
          <Button icon={Download} onPress={() => void saveFile(`${fileName}.html`, pageFile(page))}>
            Save the page…
          </Button>
          <Button variant="primary" icon={Printer} onPress={() => print()}>
            Print…
          </Button>
        </>
      }
    >
      {children}
      {instead ? (
        <div className={styles.instead}>{instead}</div>
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        <div className={styles.preview} role="document" aria-label="Preview" tabIndex={0}>
          <Paper page={page} />
        </div>
      )}
      {createPortal(<Paper page={page} className={styles.printed} />, document.body)}
    </Dialog>
  );
}
