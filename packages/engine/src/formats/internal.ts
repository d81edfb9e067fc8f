export { openPuzzles, readItem } from './detect.ts';
export { entryOf, isDate, recordOf } from './entry.ts';
export { refuseBytes, refuseCount } from './file-limits.ts';
export { findLink } from './link.ts';
export type { Source } from './source.ts';
export { TEXT_FORMATS, type TextFormat, writePuzzles, type Writer, writerOf } from './write.ts';
