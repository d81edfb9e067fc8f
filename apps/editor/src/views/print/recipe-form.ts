import type { Batch } from '@hashi-kit/print';
import { html, type TemplateResult } from 'lit';
import { Dices, Plus, X } from 'lucide';
import type { OpenBook } from '../../model/book/open-book.ts';
import { group, numberField, selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { levelChoices } from '../../ui/levels.ts';
import { sizeChoices, STYLE_CHOICES } from '../../ui/puzzle-choices.ts';

/** So many new puzzles of each level and size. */
export function recipeForm(book: OpenBook): TemplateResult {
  const { recipe = [], ladder = 'standard' } = book.settings;
  const levels = levelChoices(ladder);
  const changer =
    (index: number) =>
    (changes: Partial<Batch>): void =>
      book.change({ recipe: recipe.map((each, at) => (at === index ? { ...each, ...changes } : each)) });
  const row = (batch: Batch, index: number): TemplateResult => {
    const change = changer(index);
    const remove = (): void => book.change({ recipe: recipe.filter((_, at) => at !== index) });
    return html`<div class="batch" role="group" aria-label="Batch ${index + 1}">
      ${numberField('Count', batch.count, (count = 1) => change({ count }), { min: 1 })}
      ${selectField('Level', levels, batch.level, (level) => change({ level }))}
      ${selectField('Size', sizeChoices(batch.size), batch.size, (size) => change({ size }))}
      <button class="quiet square" aria-label="Remove batch ${index + 1}" @click=${remove}>${icon(X)}</button>
    </div>`;
  };
  const next = levels.find(({ value }) => !recipe.some(({ level }) => level === value)) ?? levels[0];
  const add = (): void =>
    book.change({
      recipe: [...recipe, { level: next.value, count: 20, style: recipe.length > 0 ? recipe.at(-1)!.style : 'print' }],
    });
  return html`<div class="batches">${recipe.map(row)}</div>
    <div class="row">
      <button @click=${add}>${icon(Plus)} Add a batch</button>
      <button @click=${() => book.reseed()}>${icon(Dices)} Other puzzles</button>
    </div>
    ${group(
      'Style, islands and score',
      false,
      recipe.map((batch, index) => finerFields(batch, index, changer(index))),
    )}`;
}

function finerFields(
  { count, level, style = 'game', islands, score }: Batch,
  index: number,
  change: (changes: Partial<Batch>) => void,
): TemplateResult {
  // A range is taken when it is complete, since every start of one would be refused.
  const onScore = (event: Event): void =>
    change({
      score: (event.currentTarget as HTMLInputElement).value.replace(/\s/g, '').replace('–', '-') || undefined,
    });
  return html`<div class="finer" role="group" aria-label="More for row ${index + 1}">
    ${selectField(`Style of ${count} ${level}`, STYLE_CHOICES, style, (style) => change({ style }))}
    ${numberField('Islands', islands, (islands) => change({ islands }), { min: 3, placeholder: 'Any' })}
    <label class="field"
      >Score<input type="text" placeholder="600-900" .value=${score ?? ''} @change=${onScore}
    /></label>
  </div>`;
}
