export type { CoverReport } from './layout/cover-sheet.ts';
export type { Finding, PreflightReport } from './output/preflight/report.ts';
export { type PrintOptions, type Printout, printPuzzles } from './documents/print.ts';
export type { PrintProgress } from './input/progress.ts';
export type { Printer } from './input/settings/printers.ts';
export type {
  Batch,
  Copyright,
  CoverSettings,
  DesignName,
  Layout,
  OwnFonts,
  OwnPages,
  Part,
  PrintSettings,
  Section,
} from './input/settings/settings.ts';
export type { Trim } from './input/settings/trims.ts';
export type { CoverColours, PaletteName } from './input/settings/cover.ts';
export { type Panel, type PanelOptions, type PanelPrintout, printPanels } from './documents/panel/panels.ts';
export type { PanelSettings } from './input/settings/panel.ts';
export { nextVolume } from './input/puzzles/volumes.ts';
export type { EarlierVolume, SavedBook, SavedPuzzle } from './input/settings/saved.ts';
