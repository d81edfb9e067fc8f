import type { Pagination } from '../../layout/pagination.ts';
import { PRESETS, spineOf } from '../../input/settings/printers.ts';
import { checkExtent, type PageCounter } from './check-extent.ts';
import { checkInk } from './check-ink.ts';
import { checkPuzzles } from './check-puzzles.ts';
import { checkVolumes } from './check-volumes.ts';
import type { Ink } from './ink.ts';
import { checkSettingsForPrinter } from './check-settings.ts';
import { type PreflightReport, verdictOn } from './report.ts';

export function preflight(pagination: Pagination, inks: readonly Ink[], countPages: PageCounter): PreflightReport {
  const { design, drafts, pieces } = pagination;
  const { layout, printer, trim, paper, cover } = design.settings;
  const extent = checkExtent(pagination, countPages);
  const found = [
    ...extent.findings,
    ...checkSettingsForPrinter(pagination),
    ...checkPuzzles(pagination),
    ...checkVolumes(pagination),
    ...checkInk(design, inks),
  ];
  const preset = PRESETS[printer];
  const { passed, findings } = verdictOn(found);
  return {
    passed,
    layout,
    printer,
    trim,
    pages: drafts.length,
    puzzles: pieces.length,
    margin: design.margins.outer,
    gutter: design.margins.inside,
    spine: preset.bound ? Number((cover.spine ?? spineOf(preset, drafts.length, paper)).toFixed(4)) : null,
    puzzlesThatFit: extent.puzzlesThatFit,
    findings,
  };
}
