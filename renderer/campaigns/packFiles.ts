import { create } from 'zustand';
import { counted, listed } from '#shared/core';
import type { Failure, PickedFile } from '#shared/host';
import {
  inMegabytes,
  MAX_CAMPAIGN_SIZE,
  type Offered,
  type Pack,
  PACK_LISTS,
  PACK_SETTINGS,
  packNoun,
  readPackFile,
  sizeOf,
  writePackFile,
} from '#shared/io/file';
import { attempt, contentsOf, host, isCampaignOpen, keepCarried, saveCarrying } from '../store';
import { newId } from '../ui';

export const PACK_EXTENSION = 'waypack';

export interface OpenedPack {
  key: string;
  name: string;
  pack: Pack;
}

/** The packs that have been read and wait for the GM's word, one at a time. */
export const useOpenedPacks = create<OpenedPack[]>(() => []);

/** "2 tables, 1 poison and the calendar", or the empty string. */
export function describeKinds(kinds: readonly Offered['kind'][]): string {
  const records = PACK_LISTS.flatMap((list) => {
    const { length } = kinds.filter((kind) => kind === list);
    return length > 0 ? counted(length, packNoun(list), list) : [];
  });
  const settings = Object.entries(PACK_SETTINGS).flatMap(([setting, name]) =>
    kinds.some((kind) => kind === setting) ? `the ${name.toLowerCase()}` : [],
  );
  return listed([...records, ...settings]);
}

export function addPack(file: PickedFile | Failure): Promise<boolean> {
  return attempt(
    `${'name' in file ? file.name : 'The pack'} was not added, and nothing has changed`,
    async () => {
      if ('failure' in file) throw new Error(file.failure);
      if (!isCampaignOpen()) throw new Error('Open the campaign that it is for, then add the pack.');
      const { text, picture } = contentsOf(file);
      const pack = readPackFile(text);
      if ('fault' in pack) throw new Error(pack.message);
      if (sizeOf(pack) > MAX_CAMPAIGN_SIZE)
        throw new Error(
          `It holds more than the ${inMegabytes(MAX_CAMPAIGN_SIZE)} that a campaign has room for.`,
        );
      await keepCarried(pack.region?.map, picture);
      useOpenedPacks.setState((opened) => [...opened, { key: newId(), name: file.name, pack }], true);
    },
  );
}

export async function pickPack(): Promise<void> {
  const picked = await host.pickFile({ title: 'Add a pack', extensions: [PACK_EXTENSION] });
  const file = 'failure' in picked ? picked : picked.file;
  if (file) await addPack(file);
}

export function savePack(name: string, pack: Pack): Promise<boolean> {
  return attempt('The pack was not saved', () =>
    saveCarrying(`${name}.${PACK_EXTENSION}`, writePackFile(pack), pack.region?.map),
  );
}
