// From nothing to a PDF of hard 9×12 puzzles with their answers, two to a page: `hashi book` beside Simon Tatham's
// Bridges and Ghostscript. Each side runs as whole commands, so starting up counts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../scripts/browsers.ts';
import { execute, hashi, SGT_BRIDGES } from './commands.ts';
import { megabytes, raceRow, type Row } from './row.ts';
import { inScratchFolder } from './scratch.ts';

export function bookRows(): Row[] {
  return [1000, 5000].map((count) =>
    inScratchFolder((cwd) => {
      const ours = hashi(['book', '--recipe', `hard:${count}:9x12`, '--per-page', '2', '-o', 'ours.pdf'], { cwd });
      const what = `Generate and print a book of ${count.toLocaleString('en')}`;
      const row = raceRow(what, ours.ms, 'sgt-bridges, ps2pdf', timePeer(count, cwd));
      return { ...row, ours: `${row.ours}, ${megabytes(ours.peakBytes)}` };
    }),
  );
}

function timePeer(count: number, cwd: string): number | undefined {
  if (!SGT_BRIDGES || !findOnPath('ps2pdf')) return undefined;
  const drawn = execute(SGT_BRIDGES, [
    '--generate',
    `${count}`,
    '--print',
    '1x2',
    '--with-solutions',
    '9x12i23e10m2d2',
  ]);
  writeFileSync(join(cwd, 'peer.ps'), drawn.stdout);
  return drawn.ms + execute('ps2pdf', ['peer.ps', 'peer.pdf'], { cwd }).ms;
}
