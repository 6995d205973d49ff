import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAUNCHER, startHost } from '../support/browser-session';
import { ROOT } from '../support/session';

let env;
test.beforeEach(() => void (env = { WAYBOOK_HOME: mkdtempSync(join(tmpdir(), 'waybook-')) }));
test.afterEach(() => rmSync(env.WAYBOOK_HOME, { recursive: true }));

const waybook = (...args) =>
  spawnSync(process.execPath, [LAUNCHER, '--no-open', ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    timeout: 30_000,
  });

test('--help and --version answer and start nothing', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(waybook('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(waybook('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: waybook') });
});

test('a mistake on the command line gets one line that names it', () => {
  for (const line of ['--port eighty', '--port 70000', '--port', '--brwoser', 'missing.waybook']) {
    const args = line.split(' ');
    const { status, stderr } = waybook(...args);
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(args.at(-1))]);
  }
});

test('a file on the command line is handed to the page', async () => {
  const file = join(env.WAYBOOK_HOME, 'named.txt');
  writeFileSync(file, 'Its content');
  const host = await startHost(['--no-open', '--port', '0', file], env);
  const headers = { authorization: `Bearer ${host.url.searchParams.get('token')}` };
  const content = await fetch(new URL('/api/nextOpenedFile', host.url), {
    method: 'POST',
    headers,
    body: '{}',
  })
    .then((answer) => answer.text())
    .finally(() => host.stop());
  expect(content).toBe('Its content');
});

test('a port that is in use is named', async () => {
  const first = await startHost(['--no-open', '--port', '0'], env);
  const second = waybook('--port', first.url.port);
  await first.stop();
  expect(second).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${first.url.port} is in use`),
  });
});

test('with the default port in use, another is taken', async () => {
  const first = await startHost(['--no-open'], env);
  const second = await startHost(['--no-open'], env).finally(() => first.stop());
  await second.stop();
  expect(second.url.port).not.toBe(first.url.port);
});
