export { canonicalKey } from './canonical.ts';
export { generating } from './generate.ts';
