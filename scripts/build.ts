import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildBoard } from './build-board.ts';
import { buildCli } from './build-cli.ts';
import { buildEditor } from './build-editor.ts';
import { buildNotices } from './build-notices.ts';
import { ROOT } from './run.ts';

const dist = join(ROOT, 'dist');

await rm(dist, { recursive: true, force: true });
await buildBoard();
await buildCli();
await buildEditor();
buildNotices(dist, ['apps/cli', 'apps/editor']);
