export { generate } from './generate.ts';
export type { GenerateOptions } from './request.ts';
