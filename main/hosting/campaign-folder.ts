import envPaths from 'env-paths';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ifPresent, tagOf, writeSafely } from '../files';
import { documentsFolder } from './documents';

export interface CampaignFolder {
  /** Asked afresh each time, since the other host may have been told to use another. */
  find: () => Promise<string>;
  /** Keeps campaigns in `path` from now on. Throws if they could not be saved there. */
  choose: (path: string) => Promise<void>;
}

const POINTER = 'Campaign folder.txt';

async function usualFolder(): Promise<string> {
  // Waybook 0.1.0 always used this one, wherever the user's documents were.
  const former = join(homedir(), 'Documents', 'Waybook');
  const isThere = await ifPresent(stat(former)).then(Boolean, () => true);
  return isThere ? former : join(await documentsFolder(), 'Waybook');
}

async function readPointer(file: string): Promise<string | undefined> {
  const path = (await ifPresent(readFile(file, 'utf8')))?.trim();
  return path ? resolve(dirname(file), path) : undefined;
}

/**
 * Where campaigns are kept. The GM's choice is noted among their settings, because a usual folder that is
 * blocked is the commonest reason to choose another.
 */
export function campaignFolder(): CampaignFolder {
  const named = process.env.WAYBOOK_HOME && resolve(process.env.WAYBOOK_HOME);
  const { config } = envPaths('waybook', { suffix: '' });
  // A choice made under one WAYBOOK_HOME must not lead another to the same campaigns.
  const pointer = join(config, named ? `${tagOf(named)} ${POINTER}` : POINTER);
  let usual: Promise<string> | undefined;

  async function point(path: string): Promise<void> {
    await mkdir(config, { recursive: true });
    await writeSafely(pointer, `${resolve(path)}\n`);
  }

  return {
    async find() {
      const chosen = await readPointer(pointer);
      if (chosen) return chosen;
      const folder = named || (await (usual ??= usualFolder()));
      // Waybook 0.1.0 noted the choice here. It stays, for another computer that shares the folder.
      const chosenBefore = await readPointer(join(folder, POINTER));
      if (chosenBefore) await point(chosenBefore).catch(() => undefined);
      return chosenBefore ?? folder;
    },

    async choose(path) {
      // A trial write that is never swapped in shows that campaigns can be saved there.
      await writeSafely(join(path, POINTER), '', () => Promise.resolve(false));
      await point(path);
    },
  };
}
