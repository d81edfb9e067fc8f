import { type Ladder, LEVELS } from '@hashi-kit/engine/deduce';
import type { Batch } from '@hashi-kit/print';
import { html, type TemplateResult } from 'lit';
import { Dices, Plus, X } from 'lucide';
import type { ChoiceStore } from '../../model/book/choices.ts';
import { numberField, selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { levelChoices } from '../../ui/levels.ts';

const SIZES = ['7x7', '8x10', '9x9', '9x12', '10x10', '10x14', '12x12', '12x16', '15x15', '15x20', '20x20', '25x25'];

/** So many new puzzles of each level and size. */
export function recipeForm(choices: ChoiceStore): TemplateResult {
  const { recipe = [], ladder = 'standard' } = choices.settings;
  const levels = levelChoices(ladder);
  const row = (batch: Batch, index: number): TemplateResult => {
    const change = (changes: Partial<Batch>): void =>
      choices.change({ recipe: recipe.map((each, at) => (at === index ? { ...batch, ...changes } : each)) });
    const sizes = [...new Set([undefined, ...SIZES, batch.size])].map((value) => ({
      value,
      label: value?.replace('x', ' × ') ?? 'Usual',
    }));
    const remove = (): void => choices.change({ recipe: recipe.filter((_, at) => at !== index) });
    return html`<div class="batch" role="group" aria-label="Batch ${index + 1}">
      ${numberField('Count', batch.count, (count = 1) => change({ count }), { min: 1 })}
      ${selectField('Level', levels, batch.level, (level) => change({ level }))}
      ${selectField('Size', sizes, batch.size, (size) => change({ size }))}
      <button class="quiet square" aria-label="Remove batch ${index + 1}" @click=${remove}>${icon(X)}</button>
    </div>`;
  };
  const next = levels.find(({ value }) => !recipe.some(({ level }) => level === value)) ?? levels[0];
  const add = (): void => choices.change({ recipe: [...recipe, { level: next.value, count: 20 }] });
  const reseed = (): void => choices.change({ seed: Math.floor(Math.random() * 1e9) });
  return html`<div class="batches">${recipe.map(row)}</div>
    <div class="row">
      <button @click=${add}>${icon(Plus)} Add a batch</button>
      <button @click=${reseed}>${icon(Dices)} Other puzzles</button>
    </div>`;
}

/** A recipe for another ladder: a level that it lacks becomes the one on the same rung, or its highest. */
export function onLadder(recipe: readonly Batch[] | undefined, from: Ladder, to: Ladder): Batch[] | undefined {
  const [old, levels]: (readonly Batch['level'][])[] = [LEVELS[from], LEVELS[to]];
  return recipe?.map((batch) => ({ ...batch, level: levels[old.indexOf(batch.level)] ?? levels.at(-1) }));
}
