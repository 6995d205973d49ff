import type { Database } from './database';

/** The maps' pictures in the store, each kept once by its hash. */
export class PictureShelf {
  constructor(private readonly db: Database) {}

  async get(hash: string): Promise<Blob | undefined> {
    return (await this.db.pictures.get(hash))?.blob;
  }

  async put(hash: string, blob: Blob): Promise<void> {
    await this.db.pictures.put({ hash, blob, cameAt: Date.now() });
  }

  hashes(): Promise<string[]> {
    return this.db.pictures.toCollection().primaryKeys();
  }

  /** The pictures that came before a time, and that no campaign shows and no step of undo or redo names. */
  spare(cameBefore: number): Promise<string[]> {
    return this.db.transaction('r', this.db.tables, async () => {
      const spare = new Set(await this.db.pictures.where('cameAt').below(cameBefore).primaryKeys());
      for (const { picture = '' } of await this.db.heads.toArray()) spare.delete(picture);
      if (spare.size === 0) return [];
      await this.db.stepBodies.each(({ json }) => {
        for (const hash of spare) if (json.includes(hash)) spare.delete(hash);
      });
      return [...spare];
    });
  }

  /** Leaves any that has been stored again since `cameBefore`. */
  async remove(hashes: string[], cameBefore = Infinity): Promise<void> {
    await this.db.pictures
      .where('hash')
      .anyOf(hashes)
      .and(({ cameAt }) => cameAt < cameBefore)
      .delete();
  }
}
