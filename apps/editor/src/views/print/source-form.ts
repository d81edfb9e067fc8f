import { counted } from '@hashi-kit/engine/internal/text';
import { describeVolume } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { Info } from 'lucide';
import { bookName, layoutOf, sourceCollection, sourceProblem } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { earlierVolumes, laterVolumes, savedSettings } from '../../model/book/volumes.ts';
import type { DocumentStore } from '../../model/draft/document-store.ts';
import { keepOpenPuzzle } from '../../model/library/autosave.ts';
import { isSame } from '../../storage/change.ts';
import { type BookSource, nameOf } from '../../storage/records.ts';
import type { Choice } from '../../ui/choices.ts';
import { checkField, group, selectField } from '../../ui/fields.ts';
import { notice } from '../../ui/notice.ts';
import { recipeForm } from './recipe-form.ts';

/** Which puzzles a document prints. */
export function sourceForm(book: OpenBook, document: DocumentStore): TemplateResult {
  const { library, record } = book;
  const own = record.source?.kind === 'puzzle' ? library.puzzle(record.source.id) : undefined;
  const offersOpen = own?.id !== document.id && layoutOf(record) !== 'book' && !record.panel;
  const held = record.settings.collection;
  const isApart = held && record.source?.kind !== 'recipe' && !sourceCollection(library, record);
  const choices: Choice<BookSource | undefined>[] = [
    ...(sourceProblem(library, record) ? [{ value: record.source, label: 'Choose…' }] : []),
    ...(isApart ? [{ value: record.source, label: `Its own ${counted(held.puzzles.length, 'puzzle')}` }] : []),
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
  return html`${selectField('Puzzles', choices, current, choose)} ${heldNotice(book)} ${seriesLine(book)}
  ${record.source?.kind === 'recipe' ? html`${recipeForm(book)} ${exclusions(book)}` : nothing}`;
}

/** Says when a book's own copy of its puzzles is not what its source now holds. */
function heldNotice(book: OpenBook): TemplateResult | typeof nothing {
  const { source, settings } = book.record;
  const held = settings.collection?.puzzles;
  if (held && source?.kind === 'recipe')
    return html`<p class="muted small">It also has ${counted(held.length, 'puzzle')} from its settings file.</p>`;
  const now = sourceCollection(book.library, book.record);
  if (!held || !now || isSame(held, now.puzzles)) return nothing;
  return notice(
    Info,
    html`${now.title} has changed. The book keeps the ${counted(held.length, 'puzzle')} that it had.
      <button class="link" @click=${() => book.chooseSource(source)}>Take the collection as it now is</button>`,
  );
}

function seriesLine({ library, record }: OpenBook): TemplateResult | typeof nothing {
  const avoided = describeVolume(savedSettings(library, record)).at(-1)?.[1];
  return avoided ? html`<p class="muted small">${avoided} are kept out of it.</p>` : nothing;
}

/** The other books and the collections whose puzzles a recipe can be told to leave out. */
function exclusions(book: OpenBook): TemplateResult | typeof nothing {
  const { library, record } = book;
  const { exclude = [] } = record;
  // The volumes of its own series are always left out.
  const series = [record, ...earlierVolumes(library, record), ...laterVolumes(library, record)].map(({ id }) => id);
  const others = [
    ...library.books
      .filter(({ id, source }) => !series.includes(id) && source?.kind !== 'puzzle')
      .map((other) => ({ id: other.id, label: bookName(library, other) })),
    ...library.collections
      .filter(({ id }) => library.puzzlesIn(id).length > 0)
      .map(({ id, title }) => ({ id, label: `${title} (collection)` })),
  ];
  if (others.length === 0) return nothing;
  const count = others.filter(({ id }) => exclude.includes(id)).length;
  return group(
    `Repeat no puzzle from…${count > 0 ? ` (${count})` : ''}`,
    false,
    others.map(({ id, label }) => checkField(label, exclude.includes(id), (isOut) => book.setExcluded(id, isOut))),
  );
}
