// What the command line reads its input with. It leaves the larger readers to be loaded when a file needs them.
export { joinedExtra, type PuzzleSource } from '../import/source.ts';
export { openOnDemand, spellsPuzzle } from './on-demand.ts';
export { readPending } from './pending.ts';
