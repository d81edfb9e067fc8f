// What the board reads and writes. Unlike the other entry points for formats, it imports no library, so a browser can
// load it without a bundler.
export { readCode, writeCode } from './code.ts';
export { readCollectionWith } from './collection.ts';
export { isDate } from './days.ts';
export type { Entry } from './entry.ts';
export { refuseBytes } from './file-limits.ts';
export type { Reading } from './reading.ts';
