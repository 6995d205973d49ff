import { ImageUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { PICTURE_EXTENSIONS } from '#shared/io/file';
import { host, keepPicture, usePicture, useStorage } from '../store';
import { Button, DismissButton, Notice, toast } from '../ui';

async function mend(hash: string, file: Blob): Promise<void> {
  const kept = await keepPicture(file);
  if ('failure' in kept) toast(`That file cannot be used. ${kept.failure}`, { tone: 'bad' });
  else if (kept.hash === hash) toast('The map has its picture again.', { tone: 'good' });
  else toast('That is not the same file. To use it instead, drop it on the Map tab of World.');
}

async function pick(hash: string): Promise<void> {
  const picked = await host.pickFile({ title: 'Find the map’s picture', extensions: PICTURE_EXTENSIONS });
  if ('failure' in picked) toast(picked.failure, { tone: 'bad' });
  else if (picked.file) await mend(hash, new Blob([new Uint8Array(picked.file.bytes)]));
}

/** Says that the open campaign's picture is lost, and meanwhile takes a picture that no screen has taken. */
export function MissingPicture(): ReactNode {
  const picture = useStorage(({ sitting }) => sitting?.campaign.world.map?.picture);
  const missing = usePicture(picture?.hash) === 'missing' ? picture : undefined;
  const hash = missing?.hash;
  useEffect(() => {
    if (!hash) return undefined;
    const take = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file?.type.startsWith('image/') || event.defaultPrevented) return;
      event.preventDefault();
      void mend(hash, file);
    };
    document.addEventListener('drop', take);
    return () => document.removeEventListener('drop', take);
  }, [hash]);
  const [dismissed, setDismissed] = useState<string>();
  if (!missing || dismissed === hash) return null;
  return (
    <Notice
      tone="warn"
      title="The map’s picture is missing"
      actions={
        <>
          <Button size="small" icon={ImageUp} onPress={() => void pick(missing.hash)}>
            Find the picture…
          </Button>
          <DismissButton onPress={() => setDismissed(hash)} />
        </>
      }
    >
      You can play on without it. Drop the same file ({missing.width.toLocaleString('en')} by{' '}
      {missing.height.toLocaleString('en')} pixels) on this window to bring it back.
    </Notice>
  );
}
