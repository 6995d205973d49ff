import fc from 'fast-check';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { entriesOf, readCampaignFile } from '#shared/io/file';
import { deleteCampaign, openCampaign, replaceCampaign, restoreBackup } from './campaigns';
import { dispatch, undo } from './commit';
import { must } from './context';
import { home, launch, launchPlaying, onScreen, paths, playOf, rename, saveAll } from './test-support';

// No file here is still being copied in, so there is nothing to wait for.
vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: async () => {} }));
afterEach(() => vi.useRealTimers());

/** Play soon crosses into the journal's second page. */
const OLD_ENTRIES = 98;

const pick = (items, n) => items[n % items.length];
const stateOf = (app) => app.state.getState();
/** Each step writes a note of its own, so a state is known by its notes. */
const notesIn = (journal) =>
  journal
    .filter(({ kind }) => kind === 'note')
    .slice(OLD_ENTRIES)
    .map(({ text }) => `${text};`)
    .join('');

/** Two computers on one folder, and every state that either has shown as saved. */
async function newWorld() {
  // Ids decide the order of files, and the time goes into names, so a seed must fix both.
  let ids = 0;
  vi.spyOn(crypto, 'randomUUID').mockImplementation(() => String(++ids).padStart(8, '0'));
  vi.useFakeTimers({ toFake: ['Date'], now: 2e12 });
  for (const name of readdirSync(home)) rmSync(join(home, name), { recursive: true });
  const apps = [await launchPlaying(OLD_ENTRIES), await launch()];
  await saveAll(apps[1]);
  return { apps, shown: new Set(['']), owed: new Set(), oldFiles: [], steps: 0 };
}

const onFile = (change) => (world, _app, n) => paths().length > 0 && change(pick(paths(), n), n, world);
const otherName = (path, n) =>
  join(
    home,
    pick(
      [`A ${basename(path)}`, basename(path).replace(/\.waybook$/, ' (2).waybook'), 'Snapshot.waybook'],
      n >> 2,
    ),
  );

/** Leaves the app alone for long enough to have checked every file. */
async function rest(app) {
  for (let round = 0; round < paths().length + 2; round++) await saveAll(app);
}

async function open(_world, app, n) {
  await saveAll(app);
  const head = pick(stateOf(app).campaigns, n);
  if (head) await openCampaign(app, head.id);
}

async function play(world, app, n) {
  if (!playOf(app)) await open(world, app, n);
  if (!playOf(app)) return;
  expect(dispatch(app, { type: 'note', text: `step ${++world.steps}` })).toBeUndefined();
  await app.commits.drained();
  const notes = notesIn((await onScreen(app)).journal);
  world.shown.add(notes);
  world.owed.add(notes);
}

const MOVES = {
  play,
  open,
  save: (_world, app) => saveAll(app),
  playAndSave: (world, app, n) => play(world, app, n).then(() => saveAll(app)),
  async undo(world, app) {
    if (!playOf(app)) return;
    const before = notesIn((await onScreen(app)).journal);
    await undo(app);
    await app.commits.drained();
    if (notesIn((await onScreen(app)).journal) !== before) world.owed.delete(before);
  },
  async renameCampaign(_world, app, n) {
    if (playOf(app)) rename(app, `Name ${n % 3}`);
    await app.commits.drained();
  },
  async restart({ apps }, app) {
    apps[apps.indexOf(app)] = await launch(app.indexedDB);
  },
  // The promise is for the loss of the store or of the file, and not of both at once.
  async wipeStore({ apps }, app) {
    await rest(app);
    await saveAll((apps[apps.indexOf(app)] = await launch()));
  },
  jumpClock: (_world, _app, n) => vi.setSystemTime(Date.now() + pick([-400, -1, 1, 400], n) * 86_400_000),
  async deleteCampaign(_world, app, n) {
    await saveAll(app);
    const head = pick(stateOf(app).campaigns, n);
    if (head) await deleteCampaign(app, head.id);
  },
  async bringBack(_world, app, n) {
    await saveAll(app);
    const backup = pick(stateOf(app).deleted, n);
    if (backup) await restoreBackup(app, backup);
  },
  async restore(_world, app, n) {
    const backup = playOf(app) && pick((await must(app.host.listBackups(playOf(app).campaign))).backups, n);
    if (backup) await restoreBackup(app, backup);
  },
  async importOldFile({ oldFiles }, app, n) {
    const file = await readCampaignFile(pick(oldFiles, n).text);
    await replaceCampaign(app, file, 'import');
  },
  copyFile: onFile((path, n) => writeFileSync(otherName(path, n), readFileSync(path))),
  renameFile: onFile((path, n) => renameSync(path, otherName(path, n))),
  removeFile: onFile((path) => rmSync(path)),
  truncateFile: onFile((path, n) => truncateSync(path, pick([0, 5000], n >> 2))),
  garbleFile: onFile((path) => writeFileSync(path, readFileSync(path, 'utf8').replace('"journal"', '\0'))),
  resaveFile: onFile((path) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n'))),
  rollBackFile({ oldFiles }, _app, n) {
    const { path, text } = pick(oldFiles, n);
    writeFileSync(path, text);
  },
  leaveOldCopy({ oldFiles }, _app, n) {
    const { path, text } = pick(oldFiles, n);
    if (!existsSync(otherName(path, n))) writeFileSync(otherName(path, n), text);
  },
};

function rememberFiles({ oldFiles }) {
  for (const path of paths()) {
    const text = readFileSync(path, 'utf8');
    if (text.endsWith('}\n') && !text.includes('\0') && !oldFiles.some((old) => old.text === text))
      oldFiles.push({ path, text });
  }
}

/** Routine backups age out, so only those taken before a deliberate act count. */
async function reachableFrom(app) {
  const states = [];
  const { campaigns, deleted } = stateOf(app);
  for (const { id } of campaigns) {
    await openCampaign(app, id);
    states.push(notesIn((await onScreen(app)).journal));
  }
  for (const { id } of [...campaigns, ...deleted]) {
    const { backups } = await must(app.host.listBackups({ id }));
    for (const backup of backups.filter(({ reason }) => reason !== 'routine')) {
      states.push(notesIn((await must(app.host.readBackup(backup))).pages.flatMap(entriesOf)));
    }
  }
  return states;
}

test('whatever befalls the folder, all that was shown as saved can be reached on a new computer', async () => {
  const move = fc.tuple(
    fc.constantFrom(...Object.keys(MOVES), 'play', 'play', 'playAndSave', 'playAndSave', 'playAndSave'),
    fc.nat(1),
    fc.nat(23),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 15, maxLength: 40, size: 'max' }), async (script) => {
      const world = await newWorld();
      for (const [name, side, n] of script) {
        rememberFiles(world);
        vi.setSystemTime(Date.now() + 60_000);
        await MOVES[name](world, world.apps[side], n);
      }
      for (let round = 0; round < 2; round++) for (const app of world.apps) await rest(app);
      const files = paths();
      const fresh = await launch();
      for (const app of [...world.apps, fresh]) {
        await saveAll(app);
        expect(stateOf(app).fileTrouble).toEqual({});
      }
      expect(files, 'copies have stopped appearing').toEqual(expect.arrayContaining(paths()));
      const reachable = await reachableFrom(fresh);
      expect(
        reachable.filter((state) => !world.shown.has(state)),
        'invented',
      ).toEqual([]);
      expect(
        [...world.owed].filter((owed) => !reachable.some((state) => state.startsWith(owed))),
        'lost',
      ).toEqual([]);
    }),
    {
      seed: Number(process.env.FOLDER_SEED ?? 7),
      numRuns: Number(process.env.FOLDER_RUNS ?? 8),
      endOnFailure: true,
    },
  );
}, 0);
