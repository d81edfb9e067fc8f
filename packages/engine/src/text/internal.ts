export { english, OFF_BOARD_KEYS, type TextKey } from './english.ts';
export { DICTIONARIES, inLanguage, type Language } from './languages.ts';
export { counted, type Message, type Translate, translator, withCommas } from './message.ts';
export { RULE_PICTURES } from './rule-pictures.ts';
export * from './sentence.ts';
export { type Frame, frameSentence, framesOf, hintFrames, isObvious, lettersOf, traceFrames } from './frames.ts';
