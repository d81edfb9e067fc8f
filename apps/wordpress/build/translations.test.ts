import { describe, expect, it } from 'vitest';
import { LOCALES, readLanguage, sourceTexts } from './translations.ts';

const texts = sourceTexts();
const placeholdersOf = (text: string) => (text.match(/%(\d\$)?[sd]/g) ?? []).sort();

it('each text with a placeholder has a comment for translators', () => {
  const bare = Object.values(texts).filter(({ msgid, comments }) => msgid.includes('%') && !comments?.extracted);
  expect(bare).toEqual([]);
});

describe.each(Object.keys(LOCALES))('%s', (language) => {
  const translated = Object.values(readLanguage(language).translations['']).filter(({ msgid }) => msgid);

  it('has the texts of the source and no others', () => {
    expect(translated.map(({ msgid }) => msgid).sort()).toEqual(Object.keys(texts).sort());
  });

  it('translates each, with its placeholders', () => {
    for (const { msgid, msgstr } of translated) {
      for (const form of msgstr) expect(form && placeholdersOf(form), msgid).toEqual(placeholdersOf(msgid));
    }
  });
});
