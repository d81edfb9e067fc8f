// npm runs this before it packs the root package or installs it from git. It is JavaScript because the Node that
// can run TypeScript is not installed yet.
import { spawnSync } from 'node:child_process';

const { npm_command: command, npm_config_user_agent: agent = '' } = process.env;

// The build starts with `pnpm install`, which runs this script too, and so does `npm start`.
const isSetup = agent.startsWith('pnpm/') && command !== 'pack' && command !== 'publish';

if (!isSetup) {
  // These flags of the outer command would make npx put pnpm elsewhere, or nowhere.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false', npm_config_json: 'false' };
  // Standard output belongs to the outer command, as in `npm pack --json`.
  const { status } = spawnSync('npm run -s build', { env, shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
