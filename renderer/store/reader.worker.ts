import type { PickedFile } from '#shared/host';
import { type CampaignFile, readCampaignFile, type Unreadable } from '#shared/io/file';
import type { Report } from './in-worker';
import { textOf } from './picked';

export type Checked = CampaignFile | Pick<Unreadable, 'message'>;

function tell(report: Report<Checked>): void {
  self.postMessage(report);
}

/** It takes bytes, since text that a message brings counts against the heap and decoded text does not. */
async function read(file: PickedFile): Promise<CampaignFile | Unreadable> {
  return readCampaignFile(textOf(file), { onProgress: (done) => tell({ progress: { done } }) });
}

self.addEventListener('message', ({ data }: MessageEvent<PickedFile>) => {
  read(data).then(
    (result) => tell({ result }),
    ({ message }: Error) => tell({ result: { message } }),
  );
});
