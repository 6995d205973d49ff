import { type ReactNode, useEffect } from 'react';
import { importFile, readPicked } from '../store';
import { toast } from '../ui';
import { AddPack } from './AddPack';
import { addPack, PACK_EXTENSION } from './packFiles';

function isPack({ name }: File): boolean {
  return name.toLowerCase().endsWith(`.${PACK_EXTENSION}`);
}

function isOurs(file: File): boolean {
  return isPack(file) || file.name.toLowerCase().endsWith('.waybook');
}

async function open(files: File[]): Promise<void> {
  for (const file of files) {
    if (isPack(file)) await addPack(await readPicked(file));
    else await importFile(await readPicked(file), { openIfSame: true });
  }
}

function allowDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function takeOurs(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])].filter(isOurs);
  if (files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  void open(files);
}

/** Left alone, the browser would leave the app to show the file. */
function refuseOthers(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  toast(
    `${file.name} is not a Waybook campaign or pack. Tables are imported on Encounters, maps and lists on World, and calendars on Travel › Calendar.`,
  );
}

/** Takes a campaign or a pack dropped anywhere in the window. */
export function FileDrop(): ReactNode {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('dragover', allowDrop, { signal });
    window.addEventListener('drop', takeOurs, { signal, capture: true });
    window.addEventListener('drop', refuseOthers, { signal });
    return () => listening.abort();
  }, []);
  return <AddPack />;
}
