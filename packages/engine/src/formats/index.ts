export { readCode, writeCode } from './code.ts';
export { readCollection, writeCollection } from './collection.ts';
export { readPuzzles } from './detect.ts';
export type { Entry } from './entry.ts';
export { writePuzzLink } from './puzzlink.ts';
export type { Collection, Format, Reading } from './reading.ts';
export { readRows } from './rows.ts';
export { writeTatham } from './tatham.ts';
