// Each project is checked with its own libraries, which is what keeps the DOM and Node's API out of the engine.
import { globSync } from 'node:fs';
import { ROOT, run } from './run.ts';

for (const project of globSync(['{packages,apps}/*/tsconfig.json', '*/tsconfig.json'], { cwd: ROOT })) {
  run(`tsc -p ${project}`);
}
