import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { firstSample } from '#shared/testing';
import { toPages } from '#shared/io/file';
import { createFileService } from '../../main/files';
import { addCampaign } from './campaigns';
import { dispatch } from './commit';
import { loadOlder } from './journal';
import { createContext, createState, resume } from './start';
import { survey } from './survey';

export const DAY = { type: 'advance', hours: 24, activity: 'travel', montage: true };
export const note = (at) => ({
  at: 0,
  session: 0,
  journey: 0,
  kind: 'note',
  text: `note ${at}`,
  who: [],
  consequences: [],
  secret: false,
  quiet: false,
});

export let home;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'waybook-store-'));
});
afterEach(() => rmSync(home, { recursive: true }));

/** A window of the app, over a store of its own unless it is given one. */
export async function launch(
  indexedDB = new IDBFactory(),
  host = { ...createFileService({ home }), saveFile: vi.fn(async () => ({ saved: true })) },
) {
  const app = await createContext(createState(), host, { indexedDB, IDBKeyRange });
  await resume(app);
  return Object.assign(app, { indexedDB });
}

export async function saveAll(app) {
  await app.commits.drained();
  await survey(app);
}

export async function launchPlaying(entryCount = 0) {
  const app = await launch();
  const pages = toPages(Array.from({ length: entryCount }, (_, at) => JSON.stringify(note(at))));
  await addCampaign(app, { campaign: firstSample('store'), edits: {}, entryCount, pages });
  return app;
}

export const playOf = (app) => app.state.getState().sitting;
export const titles = (app) =>
  app.state
    .getState()
    .notices.map(({ title }) => title)
    .join('\n');
export const paths = () =>
  readdirSync(home)
    .filter((name) => name.endsWith('.waybook'))
    .map((name) => join(home, name));
export const rename = (app, name) => dispatch(app, { type: 'renameCampaign', name });

export async function onScreen(app) {
  await loadOlder(app, () => Infinity);
  return {
    campaign: playOf(app).campaign,
    journal: playOf(app).entries.map(({ seq: _seq, ...entry }) => entry),
  };
}

export function inFiles() {
  return paths().map((path) => {
    const { campaign, journal } = JSON.parse(readFileSync(path, 'utf8'));
    return { campaign, journal };
  });
}
