export { openPuzzles, readItem } from './detect.ts';
export { entryOf, isDate } from './entry.ts';
export { refuseBytes, refuseCount } from './file-limits.ts';
export { findLink } from './link.ts';
export type { Source } from './source.ts';
export { TEXT_FORMATS, type TextFormat, writePuzzles, writerOf } from './write.ts';
