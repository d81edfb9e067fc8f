import {
  DICTIONARIES,
  type Language,
  type Message,
  type TextKey,
  type Translate,
  translator,
} from '@hashi-kit/engine/internal/text';
import { type BookDictionary, english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { japanese } from './japanese.ts';
import { spanish } from './spanish.ts';

export type WordKey = TextKey | keyof BookDictionary;

/** Gives a word or a sentence of the document in its language, or the user's replacement for it. */
export type Words = Translate<WordKey>;

const BOOK_WORDS: Readonly<Record<Language, BookDictionary>> = {
  en: english,
  de: german,
  fr: french,
  es: spanish,
  ja: japanese,
};

export const LANGUAGES = Object.keys(BOOK_WORDS) as readonly Language[];

/** Every text that we print in a language, by its key. */
export function dictionaryOf(language: Language): Readonly<Record<WordKey, Message>> {
  return { ...BOOK_WORDS[language], ...DICTIONARIES[language] };
}

/**
 * In the children's design, a text is replaced by the one whose key has `children.` before it, if there is one.
 * The user's own text is replaced only by another of theirs.
 */
export function wordsFor({
  lang,
  words,
  design,
}: {
  lang: Language;
  words: Readonly<Record<string, Message>>;
  design?: string;
}): Words {
  const all: Readonly<Record<string, Message>> = { ...dictionaryOf(lang), ...words };
  const simpler = Object.keys(all).flatMap((key) =>
    design === 'children' && `children.${key}` in (key in words ? words : all)
      ? [[key, all[`children.${key}`]] as const]
      : [],
  );
  return translator<WordKey>(
    { ...all, ...Object.fromEntries(simpler) } as Record<WordKey, Message>,
    all.language as string,
  );
}

/** Texts that are no longer printed. A saved file of words has every key of its day, and must still open. */
const RETIRED = ['section.new', 'example.introduction', 'steps.more', 'steps.then-solved', 'steps.then-stuck'];

/** What is wrong with a replacement for one of our texts, if anything. */
export function faultInWord(key: string, message: Message): string | undefined {
  if (RETIRED.includes(key)) return undefined;
  if (!Object.hasOwn(english, key) && !Object.hasOwn(DICTIONARIES.en, key)) return 'is not one of the book’s words';
  if (key === 'language') return isLanguageTag(message) ? undefined : 'must be a language tag, such as nl or pt-BR';
  const known = new Set(LANGUAGES.flatMap((language) => slotsOf(dictionaryOf(language)[key as WordKey])));
  const unknown = slotsOf(message).find((slot) => !known.has(slot));
  return unknown && `has ${unknown}, but can have ${known.size > 0 ? `only ${[...known].join(', ')}` : 'no slot'}`;
}

function slotsOf(message: Message): string[] {
  return JSON.stringify(message).match(/\{\w+\}/g) ?? [];
}

function isLanguageTag(message: Message): boolean {
  try {
    return typeof message === 'string' && Intl.PluralRules.supportedLocalesOf(message).length > 0;
  } catch {
    return false;
  }
}

export function inCapitals(t: Words, text: string): string {
  return text.toLocaleUpperCase(t('language'));
}

export function listOf(t: Words, items: readonly string[]): string {
  return new Intl.ListFormat(t('language')).format(items);
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A day given as `YYYY-MM-DD`, in words: `4 January 2027`, or with its weekday if `full`. */
export function nameDate(t: Words, date: string, dateStyle: 'long' | 'full' = 'long'): string {
  const key = `${t('language')} ${dateStyle}`;
  if (!dateFormats.has(key))
    dateFormats.set(key, new Intl.DateTimeFormat(t('language'), { dateStyle, timeZone: 'UTC' }));
  return dateFormats.get(key)!.format(new Date(date));
}
