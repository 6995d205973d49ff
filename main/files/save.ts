import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { patchAll } from '#shared/core';
import type { FileAnswer, FileRequest } from '#shared/host';
import {
  type CampaignFile,
  checkCampaign,
  checkPage,
  compareEdits,
  describeProblems,
  FORMAT_VERSION,
  headOf,
  MAX_FILE_BYTES,
  pageCount,
  tooLarge,
  writeCampaignFile,
} from '#shared/io/file';
import { Backups } from './backups';
import type { Catalogue, Loaded } from './catalogue';
import { failureOf, fingerprintOf, move, writeSafely } from './disk';
import { campaignFileName, tagOf } from './names';

type Save = FileRequest<'saveCampaign'>;

function unsound(detail: string): Error {
  return new Error(`The campaign failed Waybook’s checks, so its file was left as it is. ${detail}`);
}

/** The old file with the changes laid over it. Throws unless the result would read back. */
async function assemble(save: Save, old: CampaignFile | undefined): Promise<CampaignFile> {
  const { edits, entryCount } = save;
  const oldPages = old?.pages ?? [];
  const checked = checkCampaign(patchAll<unknown>(old?.campaign, save.deltas), old?.campaign);
  if ('problems' in checked) throw unsound(describeProblems(checked.problems));
  if (checked.value.id !== save.id) throw unsound('It is another campaign.');

  const changed = new Map(save.pages.map(({ index, text }) => [index, text]));
  const count = pageCount(entryCount);
  const pages = [];
  for (let index = 0; index < count; index++) {
    const page = changed.get(index) ?? oldPages[index];
    // The old pages were checked when they were read, but a last page may now be the wrong length.
    if (changed.has(index) || index >= Math.min(count, oldPages.length) - 1) {
      const problems = checkPage(page, index, entryCount);
      if (problems.length > 0) throw unsound(describeProblems(problems));
      await setImmediate();
    }
    pages.push(page ?? '');
  }
  return {
    campaign: checked.value,
    edits,
    entryCount,
    pages,
    savedAt: new Date().toISOString(),
    version: FORMAT_VERSION,
  };
}

/** A file too large to open again must never replace one that opens. */
function* withinLimit(pieces: Iterable<string>): Generator<string> {
  let bytes = 0;
  for (const piece of pieces) {
    bytes += Buffer.byteLength(piece);
    if (bytes > MAX_FILE_BYTES) throw new Error(tooLarge('The campaign'));
    yield piece;
  }
}

function buildsOn(save: Save, old: Loaded | undefined): boolean {
  if (!old || !save.base) return !old && !save.base;
  return (
    compareEdits(save.base, old.file.edits) === 'same' && compareEdits(save.edits, save.base) === 'ahead'
  );
}

/** A routine backup that fails is reported, and does not stand in the way of the save. */
async function backUpIfDue(backups: Backups, path: string): Promise<string | undefined> {
  try {
    if (await backups.isDue()) await backups.take(path, 'routine');
    return undefined;
  } catch (error) {
    return failureOf(error).failure;
  }
}

/** Resolves with false, having written nothing, if the file is no longer as it was found. */
async function write(
  catalogue: Catalogue,
  fileName: string,
  file: CampaignFile,
  found?: string,
): Promise<boolean> {
  const path = join(catalogue.folder, fileName);
  const text = withinLimit(writeCampaignFile(headOf(file, file.savedAt), file));
  return writeSafely(path, text, async () => (await fingerprintOf(path)) === found);
}

/** The name that Waybook gives a campaign's file, unless another file has it. */
async function nameFor({ folder }: Catalogue, { campaign }: CampaignFile, fileName: string): Promise<string> {
  const proper = campaignFileName(campaign.name, campaign.id);
  return (await fingerprintOf(join(folder, proper))) ? fileName : proper;
}

/**
 * Loads a campaign in order to change it or back it up. A second copy is first given its own id on the disk,
 * or its backups would pass for its original's.
 */
export async function claim(catalogue: Catalogue, id: string): Promise<Loaded | undefined> {
  const loaded = await catalogue.load(id);
  if (!loaded?.copyOf) return loaded;
  await write(catalogue, loaded.fileName, loaded.file, loaded.fingerprint);
  return claim(catalogue, id);
}

export async function saveCampaign(catalogue: Catalogue, save: Save): Promise<FileAnswer<'saveCampaign'>> {
  const old = await claim(catalogue, save.id);
  if (!buildsOn(save, old)) return { saved: false };
  const file = await assemble(save, old?.file);

  const { folder } = catalogue;
  const backups = new Backups(folder, tagOf(save.id));
  const fileName = old?.fileName ?? campaignFileName(file.campaign.name, save.id);
  const path = join(folder, fileName);
  await mkdir(folder, { recursive: true });
  if (old && old.file.version < FORMAT_VERSION) await backups.take(path, 'migration');
  // A file that someone else has named may be a snapshot that the GM meant to keep.
  else if (old && (await nameFor(catalogue, old.file, fileName)) !== fileName)
    await backups.take(path, 'found');
  let backupFailure = old && (await backUpIfDue(backups, path));

  if (!(await write(catalogue, fileName, file, old?.fingerprint))) return { saved: false };
  if (!old) backupFailure = await backUpIfDue(backups, path);

  // Writing and renaming are separate steps, so that the campaign has exactly one file at every moment.
  const newName = await nameFor(catalogue, file, fileName);
  if (newName !== fileName) await move(path, join(folder, newName));
  await catalogue.remember(newName, file);
  const { size: bytes } = await stat(join(folder, newName));
  return { saved: true, bytes, ...(backupFailure && { backupFailure }) };
}
