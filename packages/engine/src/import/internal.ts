export { decodeText, ENCODINGS } from './decode.ts';
export { findLink } from './links/link.ts';
export { openPuzzleFile, readPending } from './read.ts';
export type { PuzzleSource } from './source.ts';
