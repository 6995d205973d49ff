import { expect } from '@playwright/test';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { milesTravelled } from '#shared/world';
import { App } from '../support';
import { startHost } from '../support/browser-session';
import { ROOT } from '../support/session';
import { run, test } from './scratch';

const NOT_SOURCE = ['.git', '.dev', 'node_modules', 'out', 'dist', 'test-results'];

const INSTALLS = {
  async 'npm pack'(scratch) {
    await run(ROOT, ['npm', 'pack', '--pack-destination', scratch]);
    const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
    await run(scratch, [
      'npm',
      'install',
      '--global',
      '--prefix',
      scratch,
      '--prefer-offline',
      `./${tarball}`,
    ]);
    return join(scratch, 'bin/waybook');
  },

  async 'a git URL'(scratch) {
    const repository = join(scratch, 'repository');
    cpSync(ROOT, repository, {
      recursive: true,
      filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)),
    });
    const git = (...args) =>
      run(repository, ['git', '-c', 'user.name=test', '-c', 'user.email=test@test.invalid', ...args]);
    await git('init');
    await git('add', '.');
    await git('commit', '--quiet', '--no-gpg-sign', '--message', 'The working tree');
    writeFileSync(join(scratch, 'package.json'), '{}');
    await run(scratch, ['npm', 'install', '--prefer-offline', `git+${pathToFileURL(repository).href}`]);
    return join(scratch, 'node_modules/.bin/waybook');
  },
};

function writeProgram(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Runs the bare command where Electron's download finds nothing, and where the "browser" notes its address. */
async function expectFallback(command, scratch) {
  const asked = [];
  const mirror = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const opened = join(scratch, 'opened.txt');
  for (const name of ['xdg-open', 'open'])
    writeProgram(join(scratch, 'desktop', name), `echo "$1" > "${opened}"`);
  const env = {
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_config_cache: join(scratch, 'cache'),
    PATH: join(scratch, 'desktop') + delimiter + process.env.PATH,
    WAYBOOK_HOME: join(scratch, 'campaigns'),
  };
  const host = await startHost([], env, command).finally(() => mirror.close());
  try {
    expect(host.output.join('\n')).toContain('Waybook opens in your browser');
    if (asked.length > 0) await expect.poll(() => host.errors.join('')).toMatch(/404[^]*The download failed/);
    await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8').trim()).toBe(host.url.href);
  } finally {
    await host.stop();
  }
  return asked;
}

/** Puts a script where the install's own Electron would be. */
function plantElectron(command, body) {
  const folder = dirname(createRequire(realpathSync(command)).resolve('electron'));
  writeProgram(join(folder, 'dist/electron'), body);
  writeFileSync(join(folder, 'path.txt'), 'electron');
}

/** Travels in the sample, then opens its file by the command line with a new store and folder. */
async function expectJourney(command) {
  const [first, second] = [new App({ launcher: command }), new App({ launcher: command })];
  try {
    const page = await first.start();
    await page.getByRole('button', { name: 'Try the sample campaign' }).click();
    await page.getByRole('button', { name: 'Travel a day' }).click();
    const fileOf = ({ home }) =>
      join(home, readdirSync(home).find((name) => name.endsWith('.waybook')) ?? '-');
    const milesIn = (app) =>
      existsSync(fileOf(app))
        ? milesTravelled(JSON.parse(readFileSync(fileOf(app), 'utf8')).campaign.groups[0])
        : 0;
    await expect.poll(() => milesIn(first)).toBeGreaterThan(0);
    await first.quit();

    await expect((await second.start(fileOf(first))).getByRole('log')).toContainText('Day 1');
    await expect.poll(() => milesIn(second)).toBe(milesIn(first));
    expect([...first.faults, ...second.faults]).toEqual([]);
  } finally {
    await Promise.all([first.dispose(), second.dispose()]);
  }
}

for (const [source, install] of Object.entries(INSTALLS)) {
  test(`installed from ${source}, the command opens the app and runs a journey`, async ({ scratch }) => {
    const command = await install(scratch);
    const installed = join(realpathSync(command), '../../..');
    expect(await run(scratch, [command, '--version'])).toMatch(/^\d+\.\d+\.\d+\n$/);

    await test.step('without Electron, it tries the download and then opens the browser', async () => {
      expect(await expectFallback(command, scratch)).toEqual([expect.stringMatching(/electron-v.*\.zip$/)]);
    });
    await test.step('an Electron that cannot start also leads to the browser', async () => {
      plantElectron(command, 'exit 1');
      expect(await expectFallback(command, scratch)).toEqual([]);
    });
    await test.step('an Electron that starts is given the app and the file', async () => {
      plantElectron(command, 'printf "%s\\n" "$@"');
      writeFileSync(join(scratch, 'a road.waybook'), '');
      expect(await run(scratch, [command, 'a road.waybook'])).toBe(
        `${installed}\n${scratch}/a road.waybook\n`,
      );
    });
    await test.step('a journey', () => expectJourney(command));
  });
}
