import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import root from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/run.ts';
import { PUBLISHED_FOLDERS } from '../support/libraries.ts';
import { runIn } from './outside.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the checkout, the git repository in it, and the tarballs by their packages' folders. */
    packed: { scratch: string; repository: string; tarballs: Record<string, string> };
  }
}

const PNPM = /pnpm@\S+/.exec(root.scripts.setup)![0];

/** A repository of the checkout as it stands, with what is not yet committed and without what git ignores. */
async function copyCheckout(repository: string) {
  const files = await runIn(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  await runIn(repository, 'git', 'init');
  await runIn(repository, 'git', 'add', '.');
  await runIn(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy');
}

/** Packs every package once, for all the install tests. */
export default async function pack(project: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hashi-install-')));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  try {
    const repository = join(scratch, 'repository');
    await copyCheckout(repository);
    const [{ filename }] = JSON.parse(await runIn(repository, 'npm', 'pack', '--json', '--pack-destination', scratch));
    const tarballs: Record<string, string> = { root: join(scratch, filename) };
    for (const name of PUBLISHED_FOLDERS) {
      tarballs[name] = join(scratch, `${name}.tgz`);
      await runIn(join(repository, 'packages', name), 'npx', '-y', PNPM, 'pack', '--out', tarballs[name]);
    }
    project.provide('packed', { scratch, repository, tarballs });
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
