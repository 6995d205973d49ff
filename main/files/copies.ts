import { copyName } from '#shared/core';
import type { FiledCampaign } from '#shared/host';
import { freeName, revisionOf } from '#shared/io/file';
import { campaignFileName, tagInName, tagOf } from './names';

/** How much a file's name is like the one that Waybook gives it. */
function likeness({ fileName, name, id }: FiledCampaign): number {
  return Number(fileName === campaignFileName(name, id)) + Number(tagInName(fileName) === tagOf(id));
}

/**
 * A sync program's conflicted copy, or a snapshot that the GM keeps, has its original's id. It is listed as a
 * campaign of its own, under an id that every computer works out alike, and that no other file has.
 */
export function separateCopies(files: FiledCampaign[]): FiledCampaign[] {
  const taken = new Set(files.map(({ id }) => id));
  const named = [...files];
  const originals = new Set<string>();
  return files
    .toSorted((a, b) => likeness(b) - likeness(a) || revisionOf(b.edits) - revisionOf(a.edits))
    .map((file) => {
      if (!originals.has(file.id)) {
        originals.add(file.id);
        return file;
      }
      let { id } = file;
      while (taken.has(id)) id = `copy-${tagOf(id + file.fileName + file.savedAt)}`;
      const copy = {
        ...file,
        id,
        name: freeName(copyName(file.name, 'second copy'), named),
        copyOf: file.id,
      };
      named.push(copy);
      return copy;
    });
}
