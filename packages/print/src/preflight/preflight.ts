import type { Pagination } from '../plan/plan.ts';
import { PAGE_THICKNESS, PRESETS } from '../settings/printers.ts';
import { checkExtent } from './check-extent.ts';
import { checkInk } from './check-ink.ts';
import { checkPuzzles } from './check-puzzles.ts';
import type { Ink } from './ink.ts';
import type { PreflightReport } from './report.ts';

export function preflight(pagination: Pagination, inks: readonly Ink[]): PreflightReport {
  const { design, drafts, pieces } = pagination;
  const { layout, printer, trim, paper } = design.settings;
  const extent = checkExtent(pagination);
  const found = [...extent.findings, ...checkPuzzles(pagination), ...checkInk(design, inks)];
  const faults = found.filter(({ severity }) => severity === 'fault');
  return {
    passed: faults.length === 0,
    layout,
    printer,
    trim,
    pages: drafts.length,
    puzzles: pieces.length,
    margin: design.margins.outer,
    gutter: design.margins.inside,
    spine: PRESETS[printer].bound ? Number((drafts.length * PAGE_THICKNESS[paper]).toFixed(4)) : null,
    puzzlesThatFit: extent.puzzlesThatFit,
    findings: [...faults, ...found.filter(({ severity }) => severity === 'note')],
  };
}
