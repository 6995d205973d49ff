import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupReason, Failure, FileAnswer, FileCalls, FolderListing } from '#shared/host';
import { Backups } from './backups';
import { Catalogue, type Loaded } from './catalogue';
import { failureOf, namesIn, sweep } from './disk';
import { tagInName, tagOf } from './names';
import { claim, saveCampaign } from './save';

export interface FileService extends FileCalls {
  /** The campaign folder, made if need be. */
  folder: () => Promise<string>;
  /** Resolves once every call made so far has finished. */
  idle: () => Promise<void>;
}

async function listCampaigns(catalogue: Catalogue): Promise<FolderListing> {
  const { folder } = catalogue;
  const { campaigns, refused } = await catalogue.scan();
  const present = new Set([
    ...campaigns.map(({ id }) => tagOf(id)),
    ...refused.map(({ fileName }) => tagInName(fileName)),
  ]);
  const deleted = [];
  // Trouble with backups or old temporary files must not hide the campaigns. A save reports it.
  for (const tag of await Backups.tagsIn(folder).catch(() => [])) {
    if (!present.has(tag)) deleted.push(...(await new Backups(folder, tag).list(1).catch(() => [])));
  }
  await sweep(folder).catch(() => undefined);
  const paths = [
    ...campaigns.map(({ fileName }) => join(folder, fileName)),
    ...deleted.map(({ id, backup }) => new Backups(folder, tagOf(id)).pathOf(backup)),
  ];
  const sizes = await Promise.all(
    paths.map((path) =>
      stat(path).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  return {
    folder,
    campaigns,
    refused,
    deleted,
    largestFile: Math.max(0, ...sizes),
    repairs: catalogue.takeRepairs(),
  };
}

async function checkCampaign(catalogue: Catalogue, id: string): Promise<FileAnswer<'checkCampaign'>> {
  const edits = await catalogue.editsOf(id);
  const backups = new Backups(catalogue.folder, tagOf(id));
  const deleted = edits ? undefined : await backups.editsWhenDeleted().catch(() => undefined);
  return { edits, deleted, repairs: catalogue.takeRepairs() };
}

function mustExist(loaded: Loaded | undefined): Loaded {
  if (!loaded) throw new Error('The campaign has no sound file in the campaign folder.');
  return loaded;
}

async function backUp(catalogue: Catalogue, id: string, reason: BackupReason): Promise<{ backup: string }> {
  const path = join(catalogue.folder, mustExist(await claim(catalogue, id)).fileName);
  const backup = await new Backups(catalogue.folder, tagOf(id)).take(path, reason);
  if (reason === 'delete') await rm(path);
  return { backup };
}

async function deleteCampaign(catalogue: Catalogue, id: string): Promise<{ backup: string }> {
  // Left with its original's id, a second copy would take the original's place.
  const { campaigns } = await catalogue.scan();
  for (const copy of campaigns.filter(({ copyOf }) => copyOf === id)) await claim(catalogue, copy.id);
  return backUp(catalogue, id, 'delete');
}

/** `home` is the campaign folder, or the way to find which it is now. */
export function createFileService({ home }: { home: string | (() => Promise<string>) }): FileService {
  const currentFolder = typeof home === 'string' ? () => Promise.resolve(home) : home;
  // Each folder has a queue of its own, so that one that has stalled does not hold up its successor.
  const inUse = new Map<string, { catalogue: Catalogue; queue: Promise<unknown> }>();
  let all: Promise<unknown> = Promise.resolve();

  /** Calls run one at a time, so no two ever write the same file. */
  function run<T>(work: (catalogue: Catalogue) => Promise<T>): Promise<T | Failure> {
    const result = currentFolder().then((folder) => {
      const used = inUse.get(folder) ?? { catalogue: new Catalogue(folder), queue: Promise.resolve() };
      const done = used.queue.then(() => work(used.catalogue)).catch(failureOf);
      inUse.set(folder, { ...used, queue: done });
      return done;
    }, failureOf);
    all = all.then(() => result);
    return result;
  }

  return {
    touchFolder: () =>
      currentFolder()
        .then(namesIn)
        .then(() => ({ reached: true }), failureOf),
    listCampaigns: () => run(listCampaigns),
    checkCampaign: ({ id }) => run((files) => checkCampaign(files, id)),
    readCampaign: ({ id }) => run(async (files) => mustExist(await files.load(id)).file),
    saveCampaign: (save) => run((files) => saveCampaign(files, save)),
    deleteCampaign: ({ id }) => run((files) => deleteCampaign(files, id)),
    backUp: ({ id, reason }) => run((files) => backUp(files, id, reason)),
    listBackups: ({ id }) =>
      run(async ({ folder }) => ({ backups: await new Backups(folder, tagOf(id)).list() })),
    readBackup: ({ id, backup }) => run(({ folder }) => new Backups(folder, tagOf(id)).read(backup)),
    checkPictures: ({ hashes }) => run(async ({ pictures }) => ({ held: await pictures.held(hashes) })),
    readPicture: ({ hash }) => run(async ({ pictures }) => ({ bytes: await pictures.read(hash) })),
    savePicture: ({ bytes }) => run(async ({ pictures }) => ({ hash: await pictures.save(bytes) })),
    tidyPictures: ({ keep, spare, cameBefore }) =>
      run(async ({ pictures }) => ({ unneeded: await pictures.tidy(keep, spare, cameBefore) })),

    async folder() {
      const folder = await currentFolder();
      await mkdir(folder, { recursive: true });
      return folder;
    },

    async idle() {
      await all;
    },
  };
}
