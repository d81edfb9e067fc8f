export { type Ambiguity, findingAmbiguity } from './ambiguity.ts';
export { type Fault, findingFault } from './fault.ts';
export { solve, solving } from './verdict.ts';
