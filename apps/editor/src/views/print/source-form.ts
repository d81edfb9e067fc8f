import { counted } from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { bookName, layoutOf, sourceProblem } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import type { DocumentStore } from '../../model/draft/document-store.ts';
import { keepOpenPuzzle } from '../../model/library/autosave.ts';
import { isSame } from '../../storage/change.ts';
import { type BookSource, nameOf } from '../../storage/records.ts';
import type { Choice } from '../../ui/choices.ts';
import { checkField, group, selectField } from '../../ui/fields.ts';
import { recipeForm } from './recipe-form.ts';

/** Which puzzles a document prints. */
export function sourceForm(book: OpenBook, document: DocumentStore): TemplateResult {
  const { library, record } = book;
  const own = record.source?.kind === 'puzzle' ? library.puzzle(record.source.id) : undefined;
  const offersOpen = own?.id !== document.id && layoutOf(record) !== 'book' && !record.panel;
  const choices: Choice<BookSource | undefined>[] = [
    ...(sourceProblem(library, record) ? [{ value: record.source, label: 'Choose…' }] : []),
    ...(own ? [{ value: record.source, label: `One puzzle: ${nameOf(own)}` }] : []),
    ...(offersOpen
      ? [
          {
            value: { kind: 'puzzle' as const, id: document.id },
            label: `The open puzzle: ${document.draft.name || 'Untitled'}`,
          },
        ]
      : []),
    { value: { kind: 'recipe' }, label: 'New puzzles, from a recipe' },
    ...library.collections.map(({ id, title }) => ({
      value: { kind: 'collection' as const, id },
      label: `${title} (${counted(library.puzzlesIn(id).length, 'puzzle')})`,
    })),
  ];
  const choose = (source: BookSource | undefined): void => {
    if (source?.kind === 'puzzle' && source.id === document.id) keepOpenPuzzle(document, library);
    book.chooseSource(source);
  };
  const current = choices.find(({ value }) => isSame(value, record.source))?.value;
  return html`${selectField('Puzzles', choices, current, choose)}
  ${record.source?.kind === 'recipe' ? html`${recipeForm(book)} ${exclusions(book)}` : nothing}`;
}

/** The other books and the collections whose puzzles a recipe can be told to leave out. */
function exclusions(book: OpenBook): TemplateResult | typeof nothing {
  const { library, record } = book;
  const { exclude = [] } = record;
  const others = [
    ...library.books
      .filter(({ id, source }) => id !== record.id && source?.kind !== 'puzzle')
      .map((other) => ({ id: other.id, label: bookName(library, other) })),
    ...library.collections
      .filter(({ id }) => library.puzzlesIn(id).length > 0)
      .map(({ id, title }) => ({ id, label: `${title} (collection)` })),
  ];
  if (others.length === 0) return nothing;
  const toggle = (id: string, isOut: boolean): void =>
    book.update('changing the exclusions', {
      exclude: isOut ? [...exclude, id] : exclude.filter((other) => other !== id),
    });
  const count = others.filter(({ id }) => exclude.includes(id)).length;
  return group(
    `Repeat no puzzle from…${count > 0 ? ` (${count})` : ''}`,
    false,
    others.map(({ id, label }) => checkField(label, exclude.includes(id), (isOut) => toggle(id, isOut))),
  );
}
