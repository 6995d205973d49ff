import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { promisify } from 'node:util';

const ON_WINDOWS =
  "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')";

/** macOS needs no asking: it translates the folder's name on screen only. */
const QUESTIONS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  win32: ['powershell.exe', '-NoProfile', '-NonInteractive', '-Command', ON_WINDOWS],
  linux: ['xdg-user-dir', 'DOCUMENTS'],
};

async function askSystem([command, ...args]: [string, ...string[]]): Promise<string> {
  return (await promisify(execFile)(command, args, { windowsHide: true })).stdout.trim();
}

/**
 * The user's Documents, which OneDrive moves and Linux desktops translate. Electron could say, but the
 * browser host must arrive at the same place, and the libraries that know need a compiler to install.
 */
export async function documentsFolder(): Promise<string> {
  const question = QUESTIONS[process.platform];
  const answer = question ? await askSystem(question).catch(() => '') : '';
  // Where no such folder is set, xdg-user-dir answers with the home folder.
  return isAbsolute(answer) && relative(homedir(), answer) ? answer : join(homedir(), 'Documents');
}
