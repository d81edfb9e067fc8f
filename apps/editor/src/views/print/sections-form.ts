import type { Section } from '@hashi-kit/print';
import type { Settings } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { Plus, X } from 'lucide';
import type { OpenBook } from '../../model/book/open-book.ts';
import { group, numberField, selectField, textField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { levelChoices } from '../../ui/levels.ts';
import { sizeChoices } from '../../ui/puzzle-choices.ts';

const KINDS = [
  { value: undefined, label: 'Automatic' },
  { value: 'level', label: 'By level' },
  { value: 'size', label: 'By size' },
  { value: 'own', label: 'My own' },
] as const;

export function sectionsForm(book: OpenBook, { sections, ladder }: Settings): TemplateResult {
  const own = typeof sections === 'object' ? sections : undefined;
  const next = (count: number): Section => ({ title: `Part ${count + 1}`, count: 20 });
  const choose = (kind: (typeof KINDS)[number]['value']): void =>
    book.change({ sections: kind === 'own' ? [next(0)] : kind });
  const fields = (section: Section, index: number, all: readonly Section[]): TemplateResult => {
    const change = (changes: Partial<Section>): void =>
      book.change({ sections: all.map((each, at) => (at === index ? { ...section, ...changes } : each)) });
    const sizes = sizeChoices(section.size).map(({ value, label }) => ({ value, label: value ? label : 'Any' }));
    return html`<div class="own stack" role="group" aria-label="Section ${index + 1}">
      ${textField('Name', section.title, (title = '') => change({ title }))}
      ${textField('A few words', section.text, (text) => change({ text }))}
      <div class="batch">
        ${numberField('At most', section.count, (count) => change({ count }), { min: 1, placeholder: 'All' })}
        ${selectField('Of level', [{ value: undefined, label: 'Any' }, ...levelChoices(ladder)], section.level, (level) => change({ level }))}
        ${selectField('Of size', sizes, section.size, (size) => change({ size }))}
        <button
          class="quiet square"
          aria-label="Remove section ${index + 1}"
          @click=${() => book.change({ sections: all.filter((_, at) => at !== index) })}
        >
          ${icon(X)}
        </button>
      </div>
    </div>`;
  };
  const ownFields = (list: readonly Section[]): TemplateResult =>
    html`<p class="muted small">Each takes the puzzles that those above it left.</p>
      ${list.map(fields)}
      <div class="row">
        <button @click=${() => book.change({ sections: [...list, next(list.length)] })}>
          ${icon(Plus)} Add a section
        </button>
      </div>`;
  return group(
    'Sections',
    false,
    html`${selectField('Divide the book', KINDS, typeof sections === 'object' ? 'own' : sections, choose)}
    ${own ? ownFields(own) : nothing}`,
  );
}
