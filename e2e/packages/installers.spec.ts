import { extractAll, extractFile, listPackage } from '@electron/asar';
import { expect } from '@playwright/test';
import { Ajv } from 'ajv';
import { build } from 'electron-builder';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../support/session';
import { run, test } from './scratch';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const config = parse(read('electron-builder.yml'));

test('the installers’ configuration fits electron-builder’s schema', () => {
  const schema = JSON.parse(read('node_modules/app-builder-lib/scheme.json'));
  const validate = new Ajv({ strict: false }).compile(schema);
  validate(config);
  expect(validate.errors).toBeNull();
  expect(validate({ ...config, electronFuses: { runAsNod: false } })).toBe(false);
});

/** An empty file stands for Electron's binary, which is why such a build can have no fuses. */
function withoutElectron(scratch) {
  const electronDist = join(scratch, 'electron');
  mkdirSync(join(electronDist, 'resources'), { recursive: true });
  writeFileSync(join(electronDist, 'electron'), '');
  const directories = { ...config.directories, output: join(scratch, 'dist') };
  const file = join(scratch, 'builder.json');
  writeFileSync(file, JSON.stringify({ ...config, electronDist, directories, electronFuses: null }));
  return file;
}

test('app.asar holds the app and nothing else, and passes the wiring test', async ({ scratch }) => {
  const changed = withoutElectron(scratch);
  await run(ROOT, ['npx', 'electron-builder', '--linux', 'dir', '--x64', '--config', changed]);

  const archive = join(scratch, 'dist/linux-unpacked/resources/app.asar');
  const built = ['main', 'preload', 'renderer'].flatMap((part) => [
    `/out/${part}`,
    ...readdirSync(join(ROOT, 'out', part), { recursive: true, encoding: 'utf8' }).map(
      (path) => `/out/${part}/${path}`,
    ),
  ]);
  expect(listPackage(archive).toSorted()).toEqual(['/LICENSE', '/out', '/package.json', ...built].toSorted());
  expect(JSON.parse(extractFile(archive, 'package.json'))).toMatchObject({
    productName: 'Waybook',
    desktopName: 'app.waybook.Waybook.desktop',
    type: 'module',
  });

  extractAll(archive, join(scratch, 'app'));
  const wiring = ['playwright', 'test', '--project=hosts', 'wiring', '--output', join(scratch, 'results')];
  expect(await run(ROOT, ['npx', ...wiring], { WAYBOOK_TEST_APP: join(scratch, 'app') })).toMatch(
    /\d+ passed/,
  );
});

test('the AppImage’s menu entry keeps the sandbox, and has the name that the window gives', async ({
  scratch,
}) => {
  let entry;
  await build({
    projectDir: ROOT,
    linux: ['AppImage'],
    x64: true,
    config: withoutElectron(scratch),
    // Stops the build before it needs the tool that makes the image.
    effectiveOptionComputed: async (computed) => Boolean((entry = computed)),
  });
  expect(entry.desktopFileName).toBe('app.waybook.Waybook.desktop');
  expect(entry.desktop.split('\n')).toEqual(
    expect.arrayContaining(['Exec=AppRun %U', 'StartupWMClass=app.waybook.Waybook']),
  );
});

test('the lock file names no registry', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  expect(Object.values(packages).filter(({ resolved }) => resolved)).toEqual([]);
});
