export { generating } from './generate.ts';
export { numbering } from './number/number.ts';
export { repairing } from './repair/repair.ts';
export { canonicalKey, Series } from './series.ts';
