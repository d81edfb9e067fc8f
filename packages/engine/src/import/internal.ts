export { decodeText, ENCODINGS } from './decode.ts';
export { findLink } from './links/link.ts';
export { joinedExtra, type PuzzleSource } from './source.ts';
