import { useEffect } from 'react';
import { create } from 'zustand';
import type { Brought } from '../../intake';
import { goTo, isDialogOpen, useScreen } from '../../ui';

/** What waits for the World screen to preview it. */
export const useBrought = create<{ brought?: Brought }>(() => ({}));

export function bring(brought: Brought | undefined): void {
  useBrought.setState({ brought });
}

const MAP_FILE = /\.(?:map|map\.gz|wxx)$/i;
const MAYBE_MAP_FILE = /\.(?:map|gz|wxx|json|txt|md)$/i;

/** Takes a map file that is dropped on another screen than World. On Encounters, text and JSON are tables or creatures. */
export function useMapFileCatch(): void {
  const screen = useScreen();
  useEffect(() => {
    function onDrop(event: DragEvent): void {
      const kinds = screen === 'encounters' ? MAP_FILE : MAYBE_MAP_FILE;
      const files = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => kinds.test(name));
      if (files.length === 0 || screen === 'world' || isDialogOpen()) return;
      event.preventDefault();
      event.stopPropagation();
      goTo('world');
      bring({ files });
    }
    addEventListener('drop', onDrop, { capture: true });
    return () => removeEventListener('drop', onDrop, { capture: true });
  }, [screen]);
}
