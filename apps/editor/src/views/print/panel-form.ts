import { dayOf } from '@hashi-kit/engine/internal/formats';
import { addDays, weekdayOf } from '@hashi-kit/engine/internal/schedule';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { PANEL_PARTS, pointsIn } from '@hashi-kit/print/internal/settings';
import { html, type TemplateResult } from 'lit';
import { CalendarArrowDown } from 'lucide';
import { keepAsSeries, nextWeek, printsSeries } from '../../model/book/panel-weeks.ts';
import type { PreviewStore } from '../../model/book/preview-store.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { dateField } from '../../ui/date-field.ts';
import { checkField, group, numberField, selectField, textField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import type { FormContext } from './file-fields.ts';
import { lookFields } from './look-fields.ts';

const FORMATS = [
  { value: 'pdf', label: 'PDF' },
  { value: 'svg', label: 'SVG' },
] as const;

/** The ids of the panels that are being moved on, so that a second press does not fill or keep the same days twice. */
const busy = new Set<string>();

/** Makes sure that the panels print from a series, and then does `next`, if given. */
export async function withSeries(
  { book, messages }: FormContext,
  preview: PreviewStore,
  next?: (book: OpenBook) => Promise<void>,
): Promise<void> {
  const { library, record } = book;
  if (busy.has(record.id)) return;
  busy.add(record.id);
  try {
    book.keep();
    if (!printsSeries(library, record)) {
      const puzzles = await preview.puzzles();
      if (!puzzles.ok) throw new Error(puzzles.error.message);
      applyUndoably(library, messages, await keepAsSeries(library, record, puzzles.value));
    }
    await next?.(book);
  } catch (error) {
    messages.show((error as Error).message, { tone: 'bad' });
  } finally {
    busy.delete(record.id);
  }
}

/** A newspaper's panels: their days, their slot and what they show. */
export function panelForm(context: FormContext, preview: PreviewStore): TemplateResult {
  const { book, messages } = context;
  const { title, firstNumber, dots = true } = book.settings;
  const panel = book.record.panel!;
  const { width, height, to = 'pdf', credit, omit = [] } = panel;
  const dayField = (label: string, end: 'from' | 'until'): unknown =>
    dateField(label, panel[end], (date) => book.changePanel({ [end]: date }));
  const partField = (part: (typeof PANEL_PARTS)[number]): TemplateResult =>
    checkField(part === 'solution' ? 'Previous solution' : capitalised(part), !omit.includes(part), (isShown) =>
      book.changePanel({ omit: isShown ? omit.filter((other) => other !== part) : [...omit, part] }),
    );
  const inMm = (length?: string): number | undefined =>
    length ? Number((pointsIn(length) / pointsIn('1mm')).toFixed(2)) : undefined;
  const goOn = async ({ library, record }: OpenBook): Promise<void> => {
    if (record.source?.kind === 'collection')
      applyUndoably(library, messages, await nextWeek(library, record, record.source.id));
  };
  const thisWeek = (): void => {
    const today = dayOf(new Date());
    const monday = addDays(today, -weekdayOf(today));
    book.changePanel({ from: monday, until: addDays(monday, 6) });
  };
  const about = printsSeries(book.library, book.record)
    ? 'Each puzzle is printed on its own date, with the solution to the one before.'
    : 'These puzzles are dated from the first day. Once you download them, they are kept in the Library as a series.';
  return html`${group(
    'Days',
    true,
    html`<div class="pairs">${dayField('First day', 'from')} ${dayField('Last day', 'until')}</div>
      <div class="row wrap">
        <button ?hidden=${!printsSeries(book.library, book.record)} @click=${thisWeek}>This week</button>
        <button @click=${() => withSeries(context, preview, goOn)}>${icon(CalendarArrowDown)} Next week</button>
      </div>
      <p class="muted small">${about}</p>`,
  )}
  ${group(
    'Slot',
    true,
    html`<div class="pairs">
      ${numberField('Width (mm)', inMm(width), (mm = 62) => book.changePanel({ width: `${mm}mm` }), { min: 30, step: 0.1 })}
      ${numberField('Height (mm)', inMm(height), (mm) => book.changePanel({ height: mm === undefined ? undefined : `${mm}mm` }), { min: 30, step: 0.1, placeholder: 'By the puzzle' })}
      ${selectField('Files', FORMATS, to, (to) => book.changePanel({ to }))} ${lookFields(context)}
    </div>`,
  )}
  ${group(
    'Words',
    true,
    html`${textField('Title', title, (title) => book.change({ title }), 'Hashi')}
    ${textField('Credit', credit, (credit) => book.changePanel({ credit }), 'The puzzle’s author')}
    ${numberField('First number', firstNumber, (firstNumber) => book.change({ firstNumber }), { min: 0, placeholder: 'Each puzzle’s own name' })}`,
  )}
  ${group(
    'Parts',
    false,
    html`<div class="pairs">
        ${PANEL_PARTS.map(partField)} ${checkField('Grid dots', dots, (dots) => book.change({ dots }))}
      </div>
      <p class="muted small">Without the puzzle, each file is the previous solution alone, for another page.</p>`,
  )}`;
}
