import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DIST } from './serve-folder.ts';

/** The Node that a user would have, which may be older than the one in node_modules that runs the tests. */
export const SYSTEM_NODE =
  (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .map((folder) => join(folder, 'node'))
    .find(existsSync) ?? process.execPath;

export const HASHI = join(DIST, 'hashi.js');

interface RunOptions {
  input?: string | Uint8Array;
  cwd?: string;
  /** Flags for Node itself, such as a cap on memory. */
  nodeFlags?: string[];
}

/** Runs the built command to its end. */
export function hashi(args: string[], { input = '', cwd, nodeFlags = [] }: RunOptions = {}) {
  const run = spawnSync(SYSTEM_NODE, [...nodeFlags, HASHI, ...args], { input, cwd, maxBuffer: 2 ** 29 });
  return { status: run.status, stdout: run.stdout.toString(), stderr: run.stderr.toString() };
}

/** Starts the built command, and ends it with the test if it is still running. */
export function startHashi(args: string[], { cwd, nodeFlags = [] }: RunOptions = {}) {
  const child = spawn(SYSTEM_NODE, [...nodeFlags, HASHI, ...args], { cwd });
  onTestFinished(() => void child.kill());
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const ended = new Promise<{ status: number | null; signal: string | null; stderr: string }>((resolve) =>
    child.on('close', (status, signal) => resolve({ status, signal, stderr })),
  );
  return { child, ended };
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A folder with these files in it, which is deleted when the running test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'hashi-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
