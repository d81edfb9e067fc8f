#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { serveBatches } from './generation/pool.ts';
import { main } from './main.ts';

// The command is one file, so its worker threads start here too.
if (isMainThread) await main(process.argv.slice(2));
else serveBatches();
