// From nothing to a PDF of hard 9×12 puzzles with their answers, two to a page: `hashi book` beside Simon Tatham's
// Bridges and Ghostscript. Each side runs as whole commands, so starting up counts. It needs a build first.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from '../scripts/browsers.ts';
import { ROOT } from '../scripts/run.ts';

export interface BookRun {
  readonly seconds: number;
  readonly fileBytes: number;
}

export interface BookMeasure {
  readonly puzzles: number;
  readonly ours: BookRun & { readonly peakBytes: number };
  /** Left out where sgt-bridges or ps2pdf is not installed. */
  readonly peer?: BookRun;
}

const DEBIAN_BRIDGES = '/usr/games/sgt-bridges';
const TELL_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

export function measureBook(puzzles = 1000, dist: string = process.env.HASHI_DIST ?? join(ROOT, 'dist')): BookMeasure {
  const cwd = mkdtempSync(join(tmpdir(), 'hashi-bench-'));
  const timed = <T>(file: string, make: () => T): [BookRun, T] => {
    const start = performance.now();
    const made = make();
    return [{ seconds: (performance.now() - start) / 1000, fileBytes: statSync(join(cwd, file)).size }, made];
  };
  try {
    const book = ['book', '--recipe', `hard:${puzzles}:9x12`, '--per-page', '2', '-o', 'ours.pdf'];
    const [run, { stderr }] = timed('ours.pdf', () =>
      execute(process.execPath, ['--import', TELL_PEAK, join(dist, 'hashi.js'), ...book], { cwd }),
    );
    const ours = { ...run, peakBytes: Number(stderr) * 1024 };

    const bridges = findOnPath('sgt-bridges') ?? [DEBIAN_BRIDGES].find(existsSync);
    if (!bridges || !findOnPath('ps2pdf')) return { puzzles, ours };
    const [peer] = timed('peer.pdf', () => {
      const request = ['--generate', String(puzzles), '--print', '1x2', '--with-solutions', '9x12i23e10m2d2'];
      writeFileSync(join(cwd, 'peer.ps'), execute(bridges, request, { cwd }).stdout);
      execute('ps2pdf', ['peer.ps', 'peer.pdf'], { cwd });
    });
    return { puzzles, ours, peer };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function execute(command: string, args: string[], options: SpawnSyncOptions): { stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(command, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 29 });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { stdout, stderr };
}

if (import.meta.main) {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  const describe = ({ seconds, fileBytes }: BookRun): string =>
    `${seconds.toFixed(2)} s, a file of ${megabytes(fileBytes)}`;
  for (const count of [1000, 5000]) {
    const { ours, peer } = measureBook(count);
    console.log(`${count} puzzles: ${describe(ours)}, ${megabytes(ours.peakBytes)} of memory`);
    if (peer) console.log(`  sgt-bridges and ps2pdf: ${describe(peer)}`);
  }
}
