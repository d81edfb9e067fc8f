export { type Ambiguity, findingAmbiguity } from './ambiguity.ts';
export { type Fault, findingFault } from './fault.ts';
export { solving } from './verdict.ts';
