export type { Finding, PreflightReport } from './preflight/report.ts';
export { type PrintOptions, type Printout, printPuzzles } from './print.ts';
export type { PrintProgress } from './progress.ts';
export type { Printer } from './settings/printers.ts';
export type { Batch, Copyright, Layout, Part, PrintSettings } from './settings/settings.ts';
export type { Trim } from './settings/trims.ts';
