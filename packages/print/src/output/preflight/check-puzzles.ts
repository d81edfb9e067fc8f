import type { Verdict } from '@hashi-kit/engine';
import { counted } from '@hashi-kit/engine/internal/text';
import { anchorOf } from '../../layout/wording.ts';
import type { Pagination } from '../../layout/pagination.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { POINTS_PER_MM } from '../../input/settings/trims.ts';
import { tidy } from '../../layout/type/lines.ts';
import { describeNumbers } from './describe.ts';
import type { Finding } from './report.ts';

export const UNSOUND: Readonly<Record<Exclude<Verdict, 'unique'>, string>> = {
  multiple: 'has more than one solution',
  none: 'has no solution',
  unknown: 'is too hard for the solver, so it may not have exactly one solution',
};

/** Puzzles that are unsound, repeated, or too big for their place. */
export function checkPuzzles(pagination: Pagination): Finding[] {
  const { pieces, puzzlePages, design } = pagination;
  const findings: Finding[] = [];
  const report = (code: Finding['code'], severity: Finding['severity'], where: Numbered[], message: string): void => {
    findings.push(findingOn(pagination, code, severity, where, message));
  };

  const numbers = new Set<number>();
  const twice = pieces.filter(({ number }) => numbers.size === numbers.add(number).size);
  if (twice.length > 0) {
    const found = `More than one puzzle is numbered ${describeNumbers(twice.map(({ number }) => number))}.`;
    report('numbers', 'fault', twice, `${found} Rename them, or let the book number them.`);
  }

  const firstOf = new Map<string, Numbered>();
  for (const piece of pieces) {
    const { verdict, key } = piece;
    if (verdict !== 'unique') report('not-unique', 'fault', [piece], `Puzzle ${identify(piece)} ${UNSOUND[verdict]}.`);
    const twin = firstOf.get(key);
    if (!twin) firstOf.set(key, piece);
    else {
      const message = `Puzzle ${identify(piece)} repeats puzzle ${identify(twin)}, perhaps turned or mirrored.`;
      report('duplicate', 'fault', [twin, piece], message);
    }
  }

  const inMillimetres = (cell: number): string => `${Math.floor((cell / POINTS_PER_MM) * 10 + 1e-6) / 10} mm`;
  for (const {
    cell,
    pieces: [piece],
  } of puzzlePages) {
    if (cell >= design.pencilCell) continue;
    const need = `${design.settings.largePrint ? 'Large print' : 'A pencil'} needs ${inMillimetres(design.pencilCell)}`;
    const found = `Puzzle ${identify(piece)} has cells of ${inMillimetres(cell)} on a page of its own.`;
    report('cell-size', 'fault', [piece], `${found} ${need}: choose a larger trim.`);
  }

  const { perPage } = design.settings;
  const moved = puzzlePages.filter(({ wouldFit, cell }) => wouldFit && cell >= design.pencilCell);
  if (perPage && moved.length > 0) {
    const most = Math.min(...moved.map(({ wouldFit }) => wouldFit!));
    const found = `At ${perPage} to a page, cells would be too small for a pencil in ${counted(moved.length, 'puzzle')}`;
    const remedy = most > 1 ? ` All would fit at ${most} to a page.` : '';
    report(
      'own-page',
      'note',
      moved.flatMap((page) => page.pieces),
      `${found}, so each has a page of its own.${remedy}`,
    );
  }
  return findings;
}

/** A finding on the pages of some puzzles. */
export function findingOn(
  { pageOf }: Pagination,
  code: Finding['code'],
  severity: Finding['severity'],
  where: readonly Numbered[],
  message: string,
): Finding {
  const pages = new Set(where.flatMap((piece) => pageOf(anchorOf('puzzle', piece)) ?? []));
  return { code, severity, message, pages: [...pages] };
}

/** Sorting renumbers the puzzles, so the user is also told which of their own this is. */
export function identify({ number, name = '', source }: Numbered): string {
  const shown = tidy(name.slice(0, 40));
  return `${number}${shown ? ` (“${shown}”)` : source === number ? '' : ` (no. ${source} as given)`}`;
}
