import type { Ladder } from '@hashi-kit/engine/deduce';
import type { Copyright, Layout, Part, PrintSettings } from '@hashi-kit/print';
import { nameTrim, PER_PAGE, PRESETS, PRINTERS, type Settings, TRIMS } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { checkField, group, longTextField, numberField, selectField, textField } from '../../ui/fields.ts';
import { layoutOf } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { savedSettings } from '../../model/book/volumes.ts';
import type { FormContext } from './file-fields.ts';
import { lookFields } from './look-fields.ts';
import { ownPagesForm } from './own-pages-form.ts';
import { sectionsForm } from './sections-form.ts';

type ChangeSettings = (changes: PrintSettings) => void;

const PART_NAMES: Readonly<Record<Layout, Partial<Record<Part, string>>>> = {
  book: {
    title: 'Title page',
    copyright: 'Copyright page',
    contents: 'Contents',
    rules: 'Rules',
    example: 'How to solve',
    sections: 'Section openers',
    heads: 'Running heads',
    'page-numbers': 'Page numbers',
    levels: 'Levels',
    answers: 'Answers',
  },
  sheet: { title: 'Title', rules: 'Rules', levels: 'Levels', 'page-numbers': 'Page numbers', answers: 'Answers' },
  walkthrough: { levels: 'Levels', heads: 'Running heads', 'page-numbers': 'Page numbers' },
};

const CHILDREN_PART_NAMES: Partial<typeof PART_NAMES> = {
  book: { name: 'Name page', chart: 'Chart to colour', certificate: 'Certificate' },
  sheet: { name: 'Name and date' },
};

const choicesOf = <Value extends string>(names: Record<Value, string>): { value: Value; label: string }[] =>
  Object.entries<string>(names).map(([value, label]) => ({ value: value as Value, label }));

/** `shown` is the settings with their defaults. `title` is what an empty title stands for. */
export function settingsForm(context: FormContext, shown: Settings, title: string): TemplateResult {
  const { book } = context;
  const change: ChangeSettings = (changes) => book.change(changes);
  const isMany = book.record.source?.kind !== 'puzzle';
  const isBook = shown.layout === 'book';
  return html`${group('Pages', true, pageFields(context, shown, isMany))}
  ${group('Words', true, html`${titleFields(book, title)} ${isBook ? imprintFields(shown, change) : nothing}`)}
  ${group('Parts', !isMany, partFields(shown, change))}
  ${isBook ? [ownPagesForm(context), sectionsForm(book, shown)] : nothing}
  ${shown.layout === 'walkthrough' ? nothing : group('Dates and QR codes', false, linkFields(shown, change))}
  ${group('Order and margins', false, finerFields(book, shown, isMany))}`;
}

function pageFields(context: FormContext, shown: Settings, isMany: boolean): TemplateResult {
  const change: ChangeSettings = (changes) => context.book.change(changes);
  const layouts: Partial<Record<Layout, string>> = {
    ...((isMany || shown.layout === 'book') && { book: 'Book' }),
    sheet: isMany ? 'Loose sheets' : 'Sheet',
    walkthrough: 'Walkthrough only',
  };
  const printers = PRINTERS.map((value) => ({ value, label: PRESETS[value].name }));
  const trims = TRIMS.map((value) => ({ value, label: nameTrim(value) }));
  const counts = [undefined, ...PER_PAGE].map((value) => ({ value, label: String(value ?? 'Automatic') }));
  return html`<div class="pairs">
    ${selectField('Layout', choicesOf(layouts as Record<Layout, string>), shown.layout, (layout) => change({ layout }))}
    ${isMany ? selectField('Printer', printers, shown.printer, (printer) => change({ printer })) : nothing}
    ${selectField('Page size', trims, shown.trim, (trim) => change({ trim }))}
    ${isMany ? selectField('Puzzles a page', counts, shown.perPage, (perPage) => change({ perPage })) : nothing}
    ${lookFields(context)} ${checkField('Large print', shown.largePrint, (largePrint) => change({ largePrint }))}
    ${checkField('Grid dots', shown.dots, (dots) => change({ dots }))}
  </div>`;
}

/** What the title page and the cover share. `title` is what an empty title stands for. */
export function titleFields(book: OpenBook, title: string): TemplateResult {
  const { settings } = book;
  const { copyright } = settings;
  const isOnlyRenumbered = (settings.volume ?? 1) > 1 && !savedSettings(book.library, book.record).earlier;
  const forBooks = html`<div class="pairs wide-first">
      ${textField('ISBN', copyright?.isbn, (isbn) => book.change({ copyright: { ...copyright, isbn } }))}
      ${numberField('Volume', settings.volume, (volume) => book.change({ volume }), { min: 1 })}
    </div>
    <p class="muted small" ?hidden=${!isOnlyRenumbered}>
      This number changes no puzzle. For a new book in a series, choose More, then Start the next volume.
    </p>`;
  return html`${textField('Title', settings.title, (title) => book.change({ title }), title)}
  ${textField('Subtitle', settings.subtitle, (subtitle) => book.change({ subtitle }))}
  ${textField('Author', settings.author, (author) => book.change({ author }))}
  ${layoutOf(book.record) === 'book' ? forBooks : nothing}`;
}

function imprintFields({ copyright, author }: Settings, change: ChangeSettings): TemplateResult {
  const changeCopyright = (changes: Copyright): void => change({ copyright: { ...copyright, ...changes } });
  return html`<div class="pairs wide-first">
      ${textField('Copyright holder', copyright.holder, (holder) => changeCopyright({ holder }), author)}
      ${numberField('Year', copyright.year, (year) => changeCopyright({ year }), { min: 1 })}
    </div>
    ${longTextField('More for the copyright page', copyright.text, (text) => changeCopyright({ text }))}`;
}

function linkFields({ ownNumbers, dates, qr }: Settings, change: ChangeSettings): TemplateResult {
  return html`${checkField('Keep each puzzle’s own number', ownNumbers, (ownNumbers) => change({ ownNumbers }))}
    ${checkField('Print each puzzle’s date', dates, (dates) => change({ dates }))}
    ${textField('Address for QR codes', qr, (qr) => change({ qr: qr?.trim() || undefined }), 'https://example.com/puzzles/')}
    <p class="muted small">
      Give the page that you exported these puzzles to, or any address with <code>{number}</code>, <code>{name}</code>,
      <code>{date}</code> or <code>{code}</code> in it.
    </p>`;
}

function partFields({ layout, design, omit, hints, walkthrough }: Settings, change: ChangeSettings): TemplateResult {
  const include = (part: Part, included: boolean): void =>
    change({ omit: included ? omit.filter((other) => other !== part) : [...omit, part] });
  const parts = choicesOf({
    ...PART_NAMES[layout],
    ...(design === 'children' && CHILDREN_PART_NAMES[layout]),
  } as Record<Part, string>);
  const extras = html`${checkField('Hints', hints, (hints) => change({ hints }))}
  ${checkField('Walkthrough', walkthrough, (walkthrough) => change({ walkthrough }))}`;
  return html`<div class="pairs">
    ${parts.map(({ value, label }) => checkField(label, !omit.includes(value), (included) => include(value, included)))}
    ${layout === 'walkthrough' ? nothing : extras}
  </div>`;
}

function finerFields(book: OpenBook, shown: Settings, isMany: boolean): TemplateResult {
  const change: ChangeSettings = (changes) => book.change(changes);
  const ladders = choicesOf<Ladder>({ standard: 'Standard (five)', classic: 'Classic (three)' });
  const inches = { min: 0, step: 0.025, placeholder: 'Automatic' };
  const forMany = html`
    ${selectField('Order', choicesOf({ score: 'Easiest first', given: 'As given' }), shown.order, (order) => change({ order }))}
    ${numberField('First number', shown.firstNumber, (firstNumber) => change({ firstNumber }), { min: 0 })}
    ${selectField('Paper', choicesOf({ white: 'White', cream: 'Cream' }), shown.paper, (paper) => change({ paper }))}
  `;
  return html`<div class="pairs">
    ${selectField('Level names', ladders, shown.ladder, (ladder) => book.changeLadder(ladder))}
    ${isMany ? forMany : nothing}
    ${numberField('Outer margins (in)', shown.margin, (margin) => change({ margin }), inches)}
    ${numberField('Inside margin (in)', shown.gutter, (gutter) => change({ gutter }), inches)}
  </div>`;
}
