import { english, type TextKey } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { japanese } from './japanese.ts';
import { type Translate, translator } from './message.ts';
import { spanish } from './spanish.ts';

/** Importing this brings in every language, so the board's script imports only `english`. */
export const DICTIONARIES = { en: english, de: german, fr: french, es: spanish, ja: japanese } as const;

export type Language = keyof typeof DICTIONARIES;

export function inLanguage(language: Language): Translate<TextKey> {
  return translator(DICTIONARIES[language], language);
}
