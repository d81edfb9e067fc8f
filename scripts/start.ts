// Serves the editor from source, unless it is being served already. Any arguments go to Vite.
import { parseArgs } from 'node:util';
import { run } from './run.ts';

/** As in the editor's vite.config.ts. */
const USUAL_PORT = '5173';

const { port } = parseArgs({ options: { port: { type: 'string', default: USUAL_PORT } }, strict: false }).values;
const address = `http://localhost:${String(port)}/`;
const page = await fetch(address, { signal: AbortSignal.timeout(5000) }).then(
  (response) => response.text(),
  () => '',
);

if (page.includes('<editor-app>')) console.log(`The editor is already running at ${address}`);
else run(`vite apps/editor --open ${process.argv.slice(2).join(' ')}`);
