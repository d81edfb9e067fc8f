export { openPuzzleFile, readPending } from './read.ts';
