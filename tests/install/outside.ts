import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** Settings that say where packages come from. The rest of npm's and the test runner's are not a user's. */
const OURS = /^(npm_(?!config_(registry|cache|userconfig)$)|VITEST|NODE_(ENV|PATH)$|INIT_CWD$)/;

/** A user's environment: the system's Node and npm, and none of the checkout's tools. */
export const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** Runs a command as a user would, and gives its output. If it fails, the error has all that it said. */
export async function runIn(cwd: string, command: string, ...args: string[]) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: USER_ENV, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}

/** Starts a project in a new folder, and installs into it with plain npm. */
export async function installInto(folder: string, ...args: string[]) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await runIn(folder, 'npm', 'install', ...args);
}
