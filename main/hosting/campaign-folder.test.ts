import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let user;
const made = (...path) => mkdirSync(join(user, ...path), { recursive: true }) && join(user, ...path);

/** As at a new start, on a system that has moved the user's documents. */
async function start() {
  vi.resetModules();
  vi.doMock('./documents', () => ({ documentsFolder: async () => join(user, 'Dokumente') }));
  return (await import('./campaign-folder')).campaignFolder();
}
const found = async () => (await start()).find();

beforeEach(() => {
  user = mkdtempSync(join(tmpdir(), 'waybook-user-'));
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, user);
  vi.stubEnv('WAYBOOK_HOME', '');
  vi.doMock('env-paths', () => ({ default: () => ({ config: join(user, 'settings') }) }));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(user, { recursive: true });
});

test('campaigns go to the user’s real Documents, unless 0.1.0 has made a folder already', async () => {
  expect(await found()).toBe(join(user, 'Dokumente', 'Waybook'));
  const former = made('Documents', 'Waybook');
  expect(await found()).toBe(former);
});

test('another folder can be chosen while Documents is blocked, if it can be written', async () => {
  writeFileSync(join(user, 'Dokumente'), '');
  await expect((await start()).choose(join(user, 'Games'))).rejects.toThrow('ENOENT');
  await (await start()).choose(made('Games'));
  expect(await found()).toBe(join(user, 'Games'));
});

test('the choice made in 0.1.0 is carried over, and a later one overrules it', async () => {
  const former = made('Documents', 'Waybook');
  writeFileSync(join(former, 'Campaign folder.txt'), `${made('Synced')}\r\n`);
  expect(await found()).toBe(join(user, 'Synced'));
  await (await start()).choose(former);
  expect(await found()).toBe(former);
});

test('a choice that was carried over needs Documents no more', async () => {
  writeFileSync(join(made('Documents', 'Waybook'), 'Campaign folder.txt'), made('Synced'));
  await found();
  rmSync(join(user, 'Documents'), { recursive: true });
  expect(await found()).toBe(join(user, 'Synced'));
});

test('WAYBOOK_HOME is not led astray by a choice made without it', async () => {
  await (await start()).choose(made('Games'));
  vi.stubEnv('WAYBOOK_HOME', join(user, 'Trial'));
  expect(await found()).toBe(join(user, 'Trial'));
});

test.runIf(process.platform === 'linux')('a Linux desktop is asked for its Documents', async () => {
  const { documentsFolder } = await vi.importActual('./documents');
  const desktopSays = (path) =>
    writeFileSync(join(user, 'xdg-user-dir'), `#!/bin/sh\necho '${path}'\n`, { mode: 0o755 });
  vi.stubEnv('PATH', user);
  expect(await documentsFolder()).toBe(join(user, 'Documents'));
  desktopSays(`${user}/`);
  expect(await documentsFolder()).toBe(join(user, 'Documents'));
  desktopSays(join(user, 'Документы'));
  expect(await documentsFolder()).toBe(join(user, 'Документы'));
});
