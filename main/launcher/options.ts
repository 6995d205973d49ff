import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_PORT } from '../browser/server';

export const USAGE = `Usage: waybook [options] [campaign.waybook ...]

Opens Waybook: the desktop app where Electron can run, otherwise in your browser.

  --browser     Use the browser, and do not try Electron
  --no-open     Print the browser address, and open nothing
  --port N      Use the browser, on this port of 127.0.0.1 (default ${DEFAULT_PORT}; 0 picks a free one)
  --version     Print the version
  --help        Print this help

Campaigns are kept in Waybook, inside your Documents folder, or in the folder that WAYBOOK_HOME names.`;

export interface Options {
  action: 'help' | 'version' | 'desktop' | 'browser';
  open: boolean;
  port: number | undefined;
  files: string[];
}

function readPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`--port needs a number from 0 to 65535, not "${text}".`);
}

/** Throws a message for the terminal when the arguments make no sense. */
export function readOptions(args: string[], workingFolder: string): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      browser: { type: 'boolean' },
      'no-open': { type: 'boolean' },
      port: { type: 'string' },
      version: { type: 'boolean', short: 'v' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const wantsBrowser = values.browser || values['no-open'] || values.port !== undefined;
  const host = wantsBrowser ? 'browser' : 'desktop';
  return {
    action: values.help ? 'help' : values.version ? 'version' : host,
    open: !values['no-open'],
    port: readPort(values.port),
    files: positionals.map((file) => resolve(workingFolder, file)),
  };
}
