// Loaded into a measured command, to print the most memory that it held, in kB.
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

process.on('exit', () => {
  // On Linux, maxRSS starts at the size of the parent process.
  const own = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined;
  console.error(own ?? process.resourceUsage().maxRSS);
});
