import { useEffect } from 'react';
import { useCampaign } from '../../store';
import { isDialogOpen, takesLetters, useScreen } from '../../ui';
import { addPicture } from './picture';

/** Any picture at all, so that one of the wrong kind is told which kinds will do. */
function isPicture({ name, type }: File): boolean {
  return type.startsWith('image/') || /\.(png|jpe?g|webp)$/i.test(name);
}

function catchFile(event: Event, file: File | undefined): void {
  if (!file || isDialogOpen()) return;
  event.preventDefault();
  event.stopPropagation();
  void addPicture(file);
}

function onDrop(event: DragEvent): void {
  catchFile(event, [...(event.dataTransfer?.files ?? [])].find(isPicture));
}

function onPaste(event: ClipboardEvent): void {
  const file = [...(event.clipboardData?.files ?? [])].find(isPicture);
  const text = event.clipboardData?.getData('text/plain');
  // A spreadsheet puts a picture of the cells beside their text. A copied file comes with its name at most.
  if (!takesLetters(event.target) && (!text || (file && text.endsWith(file.name)))) catchFile(event, file);
}

/** Takes a picture that is dropped or pasted on World, or on any screen while there is no map for it to replace. */
export function usePictureCatch(): void {
  const [screen, hasMap] = [useScreen(), useCampaign(({ world }) => world.map !== null)];
  const isCatching = screen === 'world' || !hasMap;
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    if (isCatching) {
      addEventListener('drop', onDrop, options);
      addEventListener('paste', onPaste, options);
    }
    return () => listening.abort();
  }, [isCatching]);
}
