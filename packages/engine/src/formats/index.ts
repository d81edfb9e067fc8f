export { readCode, writeCode } from './code.ts';
export { readCollection, writeCollection } from './collection.ts';
export type { Entry } from './entry.ts';
export type { Collection, Format, Reading } from './reading.ts';
export { readRows } from './rows.ts';
