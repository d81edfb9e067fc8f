import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildBoard } from './build-board.ts';
import { buildCli } from './build-cli.ts';
import { buildEditor } from './build-editor.ts';
import { ROOT } from './run.ts';

await rm(join(ROOT, 'dist'), { recursive: true, force: true });
await buildBoard();
await buildCli();
await buildEditor();
