export type { CoverReport, Finding, PreflightReport } from './preflight/report.ts';
export { type PrintOptions, type Printout, printPuzzles } from './print.ts';
export type { PrintProgress } from './progress.ts';
export type { Printer } from './settings/printers.ts';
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
} from './settings/settings.ts';
export type { Trim } from './settings/trims.ts';
export type { CoverColours, PaletteName } from './settings/cover.ts';
export { type Panel, type PanelOptions, type PanelPrintout, printPanels } from './panel/panels.ts';
export type { PanelSettings } from './panel/settings.ts';
