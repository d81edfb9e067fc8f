import { LIMITS } from '@hashi-kit/engine';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Assessed } from '../../input/puzzles/puzzle.ts';
import type { Pagination } from '../../layout/pagination.ts';
import { mostPagesOf, PRESETS } from '../../input/settings/printers.ts';
import { nameTrim } from '../../input/settings/trims.ts';
import type { Finding } from './report.ts';

/** The number of pages that the same document would have with other puzzles. */
export type PageCounter = (pieces: readonly Assessed[]) => number;

/** The page count against the printer's limits, and the number of puzzles that would meet them. */
export function checkExtent(
  { design, drafts, pieces }: Pagination,
  countPages: PageCounter,
): {
  findings: Finding[];
  puzzlesThatFit: number | null;
} {
  const { settings } = design;
  const preset = PRESETS[settings.printer];
  const most = mostPagesOf(preset, settings.trim, settings.paper);
  const found = `The book has ${counted(drafts.length, 'page')}`;

  const given = [...pieces].sort((a, b) => a.source - b.source);
  /** With the first so many puzzles, going round again if there are not enough. */
  const pagesWith = (count: number): number =>
    countPages(Array.from({ length: count }, (_, index) => given[index % given.length]));

  if (drafts.length > most) {
    const puzzlesThatFit = firstWhere(1, given.length, (count) => pagesWith(count) > most) - 1;
    const limit = `${preset.name} takes ${most.toLocaleString('en')} at most in ${nameTrim(settings.trim)}${settings.paper === 'cream' ? ' on cream paper' : ''}`;
    const message = `${found}, and ${limit}. The first ${counted(puzzlesThatFit, 'puzzle')} would fit.`;
    return { findings: [{ code: 'too-many-pages', severity: 'fault', message, pages: [] }], puzzlesThatFit };
  }
  if (drafts.length >= preset.fewestPages) return { findings: [], puzzlesThatFit: null };
  const ceiling = Math.min(LIMITS.bookPuzzles, given.length + 6 * preset.fewestPages);
  const needed = firstWhere(given.length, ceiling, (count) => pagesWith(count) >= preset.fewestPages);
  const remedy = `Add about ${counted(needed - given.length, 'puzzle')}${settings.perPage === 1 ? '' : ', or put fewer on a page'}.`;
  const message = `${found}, and ${preset.name} needs ${preset.fewestPages} or more. ${remedy}`;
  return { findings: [{ code: 'too-few-pages', severity: 'fault', message, pages: [] }], puzzlesThatFit: null };
}

/** Binary search for the first number in a range that passes a test. Gives `high` if none does. */
function firstWhere(low: number, high: number, holds: (value: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
