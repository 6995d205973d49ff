import type { PickedFile } from '#shared/host';
import { type CampaignFile, readCampaignFile, type Unreadable } from '#shared/io/file';
import { textOf } from './picked';

export type ReaderMessage = { done: number } | { result: CampaignFile | Pick<Unreadable, 'message'> };

function tell(message: ReaderMessage): void {
  self.postMessage(message);
}

/** It takes bytes, since text that a message brings counts against the heap and decoded text does not. */
async function read(file: PickedFile): Promise<CampaignFile | Unreadable> {
  return readCampaignFile(textOf(file), { onProgress: (done) => tell({ done }) });
}

self.addEventListener('message', ({ data }: MessageEvent<PickedFile>) => {
  read(data).then(
    (result) => tell({ result }),
    ({ message }: Error) => tell({ result: { message } }),
  );
});
