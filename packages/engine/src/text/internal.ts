export { counted } from './counted.ts';
export { english } from './english.ts';
export { type Message, type Translate, translator } from './message.ts';
export { RULE_PICTURES } from './rule-pictures.ts';
export { capitalised, contradictionSentence, inEnglish, islandName, lineName, stepSentence } from './sentence.ts';
export { summarySentence } from './summary.ts';
