// The subpath `/formats`: our own formats, and the reader of everyone else's.
export { readCode, writeCode } from './formats/code.ts';
export { readCollection, writeCollection } from './formats/collection.ts';
export type { Entry } from './formats/entry.ts';
export { writePuzzLink, writeTatham } from './formats/links.ts';
export type { Collection, Format, Reading } from './formats/reading.ts';
export { readRows } from './formats/rows.ts';
export type { OtherReading } from './read/pending.ts';
export { type FileContents, type ReadOptions, readPuzzleFile, readPuzzles } from './read/read.ts';
