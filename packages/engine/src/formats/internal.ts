export { addDays, addMonths, dayOf, isDate } from './days.ts';
export { openPuzzles, readItem } from './detect.ts';
export { readEditorLink } from './editor-link.ts';
export { refuseBytes } from './file-limits.ts';
export { findLink } from './link.ts';
export type { Source } from './source.ts';
export { TEXT_FORMATS, type TextFormat, writePuzzles, writerOf } from './write.ts';
