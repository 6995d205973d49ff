import { ImageDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { dayOf } from '#shared/core';
import { currentCampaign } from '../store';
import { Button, toast } from '../ui';
import { saveFile } from '../widgets';
import { playersMapPng } from './drawn-map';
import type { SentMap } from './map-channel';

/** Sharp in print, and small enough for a page that is sent round. */
const ON_A_PAGE = { longestSide: 1400, magnify: 1.75 };

/** The map as a data URL, once it has been drawn. */
export function useMapImage(map: SentMap | null | undefined): string | undefined {
  const [drawn, setDrawn] = useState<{ of: SentMap; url: string }>();
  useEffect(() => {
    if (!map) return undefined;
    const reader = new FileReader();
    const keep = (): void => setDrawn({ of: map, url: reader.result as string });
    reader.addEventListener('load', keep);
    playersMapPng(map, ON_A_PAGE).then((png) => reader.readAsDataURL(png), reportError);
    return () => reader.removeEventListener('load', keep);
  }, [map]);
  return drawn?.of === map ? drawn?.url : undefined;
}

export function SaveMapButton({ map }: { map: SentMap }): ReactNode {
  const [isDrawing, setIsDrawing] = useState(false);
  async function save(): Promise<void> {
    const { name, clock } = currentCampaign();
    const png = await playersMapPng(map);
    await saveFile(`Players’ map, day ${dayOf(clock)}, ${name}.png`, new Uint8Array(await png.arrayBuffer()));
  }
  function begin(): void {
    // A button that was disabled meanwhile would drop the focus, and the dialog's keys with it.
    if (isDrawing) return;
    setIsDrawing(true);
    save()
      .catch(() => toast('The map could not be drawn, so it was not saved.', { tone: 'bad' }))
      .finally(() => setIsDrawing(false));
  }
  return (
    <Button icon={ImageDown} onPress={begin}>
      Save the map as PNG…
    </Button>
  );
}
