export { openPuzzles, readPending } from './detect.ts';
export { findLink } from './links/link.ts';
export type { PuzzleSource } from './source.ts';
