export { english, type TextKey } from './english.ts';
export { french } from './french.ts';
export { german } from './german.ts';
export { japanese } from './japanese.ts';
export { DICTIONARIES, inLanguage, type Language } from './languages.ts';
export { counted, type Message, type Translate, translator } from './message.ts';
export { RULE_PICTURES } from './rule-pictures.ts';
export * from './sentence.ts';
export { spanish } from './spanish.ts';
