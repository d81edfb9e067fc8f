// The design, the language and the words, which books, sheets and panels all have.
import { LEVELS } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { DESIGNS, dictionaryOf, LANGUAGES, readWords } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { FolderOpen, Save } from 'lucide';
import { download } from '../../ui/download.ts';
import { group, selectField, textField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { type FormContext, textButton } from './file-fields.ts';
import { extraFontRow } from './files-form.ts';

export const DESIGN_CHOICES = DESIGNS.map((value) => ({ value, label: capitalised(value) }));

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ value, label: languageNames.of(value)! }));

/** Two fields, for a grid of pairs. Japanese cannot do without a font, so it is asked for on the spot. */
export function lookFields(context: FormContext): TemplateResult {
  const { book } = context;
  const { design = 'classic', lang = 'en' } = book.settings;
  const fontPrompt = html`<div class="wide stack">
    <p class="muted small">Japanese needs a font of your own, such as Noto Sans JP.</p>
    ${extraFontRow(context)}
  </div>`;
  return html`${selectField('Design', DESIGN_CHOICES, design, (design) => book.change({ design }))}
  ${selectField('Language', LANGUAGE_CHOICES, lang, (lang) => book.change({ lang }))}
  ${lang === 'ja' && !book.record.font ? fontPrompt : nothing}
  ${design === 'children' && !book.record.panel ? smallBoardsOffer(context) : nothing}`;
}

const SMALL_SIZES = ['5x5', '6x6', '7x7'];

/** A design never changes a book's puzzles, so boards that suit children are only offered. */
function smallBoardsOffer({ book }: FormContext): TemplateResult | typeof nothing {
  const { recipe = [], ladder = 'standard' } = book.settings;
  if (recipe.length === 0 || recipe.some(({ size = '' }) => SMALL_SIZES.includes(size))) return nothing;
  const small = recipe.map(({ count }, index) => ({
    count,
    level: LEVELS[ladder][index < 2 ? 0 : 1],
    size: SMALL_SIZES[Math.min(index, 2)],
  }));
  return html`<div class="wide stack">
    <p class="muted small">Young children do best on easy boards from 5 × 5.</p>
    <div class="row">
      <button @click=${() => book.change({ recipe: small })}>Replace the puzzles with small ones</button>
    </div>
  </div>`;
}

/** The levels' names as fields, and every other word by way of a file. */
export function wordsForm({ book, messages }: FormContext): TemplateResult {
  const { lang = 'en', ladder = 'standard', words = {} } = book.settings;
  const ours = dictionaryOf(lang);
  const levelField = (level: (typeof LEVELS)[typeof ladder][number]): TemplateResult => {
    const key = `level.${level}` as const;
    const others = Object.fromEntries(Object.entries(words).filter(([other]) => other !== key));
    const rename = (name?: string): void => book.change({ words: name ? { ...others, [key]: name } : others });
    return textField(
      `Name for ${level}`,
      typeof words[key] === 'string' ? words[key] : undefined,
      rename,
      ours[key] as string,
    );
  };
  // Only what differs is kept, so that the rest still follows the language.
  const take = (given: typeof words): void => {
    const differing = Object.entries(given).filter(
      ([key, word]) => JSON.stringify(word) !== JSON.stringify(ours[key as keyof typeof ours]),
    );
    book.change({ words: Object.fromEntries(differing) });
  };
  const count = Object.keys(words).length;
  return group(
    `Replace our words${count > 0 ? ` (${count})` : ''}`,
    false,
    html`<div class="pairs">${LEVELS[ladder].map(levelField)}</div>
      <p class="muted small">
        To change any other word, or to translate them all, save the words, edit the file and open it again.
      </p>
      <div class="row wrap">
        <button @click=${() => download('words.json', `${JSON.stringify({ ...ours, ...words }, null, 2)}\n`)}>
          ${icon(Save)} Save words
        </button>
        ${textButton(messages, html`${icon(FolderOpen)} Open words`, '.json', readWords, take)}
        ${count > 0 ? html`<button class="quiet" @click=${() => book.change({ words: undefined })}>Reset</button>` : nothing}
      </div>`,
  );
}
