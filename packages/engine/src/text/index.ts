export { describeStep } from './sentence.ts';
