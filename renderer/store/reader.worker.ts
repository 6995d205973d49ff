import type { PickedFile } from '#shared/host';
import { type CampaignFile, type Contents, readCampaignFile, type Unreadable } from '#shared/io/file';
import type { Report } from './in-worker';
import { contentsOf } from './picked';

export type Incoming = CampaignFile & Pick<Contents, 'picture'>;
export type Checked = Incoming | Pick<Unreadable, 'message'>;

function tell(report: Report<Checked>): void {
  self.postMessage(report);
}

/** It takes bytes, since text that a message brings counts against the heap and decoded text does not. */
async function read(file: PickedFile): Promise<Checked> {
  const { text, picture } = contentsOf(file);
  return {
    ...(await readCampaignFile(text, { onProgress: (done) => tell({ progress: { done } }) })),
    picture,
  };
}

self.addEventListener('message', ({ data }: MessageEvent<PickedFile>) => {
  read(data).then(
    (result) => tell({ result }),
    ({ message }: Error) => tell({ result: { message } }),
  );
});
