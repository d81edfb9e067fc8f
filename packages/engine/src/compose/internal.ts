export { composing } from './generate/search.ts';
export { generating } from './generate/generate.ts';
export { numbering } from './number/number.ts';
export { sizeFor, STYLES, usualSize } from './generate/options.ts';
export { repairing } from './repair/repair.ts';
export { readScoreRange, readSize, refuseRequest } from './generate/request.ts';
export { canonicalKey, DistinctPuzzles } from './generate/distinct.ts';
export { seededRandom } from './random.ts';
