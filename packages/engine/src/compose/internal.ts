export { composing } from './compose.ts';
export { generating } from './generate.ts';
export { numbering } from './number/number.ts';
export { sizeFor, STYLES, usualSize } from './options.ts';
export { repairing } from './repair/repair.ts';
export { readScoreRange, readSize, refuseRequest } from './request.ts';
export { canonicalKey, Series } from './series.ts';
