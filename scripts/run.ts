import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command line from the repository's root, and ends this process if it fails. */
export function run(command: string): void {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs command lines side by side, and fails if any does. The first prints as it goes, and the others after it. */
export async function runTogether(commands: readonly string[]): Promise<void> {
  const runs = commands.map(async (command, index) => {
    const child = spawn(`${command} 2>&1`, { cwd: ROOT, shell: true, stdio: index === 0 ? 'inherit' : 'pipe' });
    const [output] = await Promise.all([child.stdout ? text(child.stdout) : '', once(child, 'close')]);
    return { output, status: child.exitCode };
  });
  for (const { output, status } of await Promise.all(runs)) {
    process.stdout.write(output);
    if (status !== 0) process.exitCode = status ?? 1;
  }
}
