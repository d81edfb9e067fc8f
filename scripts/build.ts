import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildBoard } from './build-board.ts';
import { buildCli } from './build-cli.ts';
import { buildEditor } from './build-editor.ts';
import { buildNotices } from './build-notices.ts';
import { buildWordPress } from './build-wordpress.ts';
import { ROOT } from './run.ts';

const dist = join(ROOT, 'dist');

await rm(dist, { recursive: true, force: true });
await buildBoard();
await buildCli();
await buildEditor();
await buildWordPress();
buildNotices(dist, ['apps/cli', 'apps/editor']);
// The editor is a site that can be put up by itself.
buildNotices(join(dist, 'editor'), ['apps/editor']);
