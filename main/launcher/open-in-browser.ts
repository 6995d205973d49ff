import open from 'open';
import { startBrowserHost, type BrowserHostOptions } from '../browser/server';
import { createFileService } from '../files';
import { campaignFolder } from '../hosting/campaign-folder';

export const NO_ELECTRON = 'Electron cannot be had or started here, so Waybook opens in your browser.';

export async function openInBrowser(
  options: Omit<BrowserHostOptions, 'files'>,
  opensTab: boolean,
): Promise<void> {
  const files = createFileService({ home: campaignFolder().find });
  const { address } = await startBrowserHost({ ...options, files });
  // A write that has begun is finished first. A second signal ends the process at once.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void files.idle().then(() => process.exit()));
  console.log(`Waybook is at ${address.href}\nPress Ctrl+C to stop it.`);
  if (!opensTab) return;
  await open(address.href).catch(() =>
    console.log('No browser could be started. Open that address yourself.'),
  );
}
