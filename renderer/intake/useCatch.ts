import { useEffect } from 'react';
import { isDialogOpen } from '../ui';
import type { Brought } from './useIntake';

/** Starts an import from whatever is dropped on the window, or pasted outside a field. */
export function useCatch(onCatch: (brought: Brought) => void): void {
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null): void {
      const files = [...(data?.files ?? [])];
      // A spreadsheet puts a picture of the cells on the clipboard beside their text.
      const text = event.type === 'paste' ? data?.getData('text/plain') : '';
      if (isDialogOpen() || (!text && files.length === 0)) return;
      event.preventDefault();
      onCatch(text ? { text } : { files });
    }

    function onPaste(event: ClipboardEvent): void {
      const isInField = event.target instanceof Element && event.target.matches('input, textarea');
      if (!isInField) take(event, event.clipboardData);
    }

    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('paste', onPaste, { signal });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    return () => listening.abort();
  }, [onCatch]);
}
