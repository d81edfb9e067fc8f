export { canonicalKey } from './canonical.ts';
export { generating } from './generate.ts';
export { numbering } from './number/number.ts';
export { repairing } from './repair/repair.ts';
