import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GetTextTranslation, type GetTextTranslations, mo, po } from 'gettext-parser';

const FOLDER = join(import.meta.dirname, '..');

/** WordPress looks for a file with the very name of the site's locale, so each language is written under several. */
export const LOCALES: Readonly<Record<string, readonly string[]>> = {
  de: ['de_DE', 'de_DE_formal', 'de_AT', 'de_CH', 'de_CH_informal'],
  es: ['es_ES', 'es_MX', 'es_AR', 'es_CL', 'es_CO', 'es_PE'],
  fr: ['fr_FR', 'fr_BE', 'fr_CA'],
  ja: ['ja'],
};

/** A call that translates one text or two, perhaps under a comment for translators. A text holds no straight quote. */
const CALL =
  /(?:\/\* (translators: .*?) \*\/[^]*?)?\b(?:__|_n|esc_html__|esc_attr__)\(\s*'([^']+)',\s*(?:'(?!hashi-kit')([^']+)')?/g;

/** Every text that the plugin's source asks to have translated. */
export function sourceTexts(): Record<string, GetTextTranslation> {
  const texts: Record<string, GetTextTranslation> = {};
  for (const file of globSync(['plugin/**/*.php', 'src/**/*.{ts,tsx}'], { cwd: FOLDER }).sort()) {
    for (const [, extracted, msgid, plural] of readFileSync(join(FOLDER, file), 'utf8').matchAll(CALL)) {
      texts[msgid] ??= { msgid, msgid_plural: plural, msgstr: plural ? ['', ''] : [''], comments: { extracted } };
    }
  }
  return texts;
}

export function readLanguage(language: string): GetTextTranslations {
  return po.parse(readFileSync(join(FOLDER, 'languages', `${language}.po`)));
}

/** The files of the plugin's languages/ folder: a template, and each locale's texts for PHP and for each script. */
export function translationFiles(scripts: Readonly<Record<string, string>>): Record<string, Uint8Array> {
  const template = { charset: 'utf-8', headers: { 'X-Domain': 'hashi-kit' }, translations: { '': sourceTexts() } };
  const files: Record<string, Uint8Array> = { 'hashi-kit.pot': po.compile(template) };
  for (const [language, locales] of Object.entries(LOCALES)) {
    const table = readLanguage(language);
    for (const locale of locales) {
      files[`hashi-kit-${locale}.mo`] = mo.compile(table);
      for (const [handle, script] of Object.entries(scripts)) {
        const used = Object.values(table.translations['']).filter(({ msgid }) => script.includes(msgid));
        const messages = {
          ...Object.fromEntries(used.map(({ msgid, msgstr }) => [msgid, msgstr])),
          '': { domain: 'messages', lang: locale, 'plural-forms': table.headers['Plural-Forms'] },
        };
        files[`hashi-kit-${locale}-${handle}.json`] = Buffer.from(JSON.stringify({ locale_data: { messages } }));
      }
    }
  }
  return files;
}
