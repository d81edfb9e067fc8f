import { capitalised } from '@hashi-kit/engine/internal/text';
import { PANEL_PARTS, pointsIn } from '@hashi-kit/print/internal/settings';
import { html, type TemplateResult } from 'lit';
import { dateField } from '../../ui/date-field.ts';
import { checkField, group, numberField, selectField, textField } from '../../ui/fields.ts';
import type { FormContext } from './file-fields.ts';
import { lookFields } from './look-fields.ts';

const FORMATS = [
  { value: 'pdf', label: 'PDF' },
  { value: 'svg', label: 'SVG' },
] as const;

/** A newspaper's panels: their width, their days and what they show. */
export function panelForm(context: FormContext): TemplateResult {
  const { book } = context;
  const { title, firstNumber, dots = true } = book.settings;
  const panel = book.record.panel!;
  const { width, to = 'pdf', credit, omit = [] } = panel;
  const dayField = (label: string, end: 'from' | 'until'): unknown =>
    dateField(label, panel[end], (date) => book.changePanel({ [end]: date }));
  const partField = (part: (typeof PANEL_PARTS)[number]): TemplateResult =>
    checkField(part === 'solution' ? 'Previous solution' : capitalised(part), !omit.includes(part), (isShown) =>
      book.changePanel({ omit: isShown ? omit.filter((other) => other !== part) : [...omit, part] }),
    );
  const millimetres = Number((pointsIn(width) / pointsIn('1mm')).toFixed(2));
  return html`${group(
    'Column',
    true,
    html`<div class="pairs">
        ${numberField('Width (mm)', millimetres, (mm = 62) => book.changePanel({ width: `${mm}mm` }), { min: 30, step: 0.1 })}
        ${selectField('Files', FORMATS, to, (to) => book.changePanel({ to }))} ${dayField('First day', 'from')}
        ${dayField('Last day', 'until')} ${lookFields(context)}
      </div>
      <p class="muted small">Puzzles keep their dates. If they have none, they are dated from the first day.</p>`,
  )}
  ${group(
    'Words',
    true,
    html`${textField('Title', title, (title) => book.change({ title }), 'Hashi')}
    ${textField('Credit', credit, (credit) => book.changePanel({ credit }), 'The puzzle’s author')}
    ${numberField('First number', firstNumber, (firstNumber) => book.change({ firstNumber }), { min: 0, placeholder: 'Each puzzle’s own name' })}`,
  )}
  ${group('Parts', false, html`<div class="pairs">${PANEL_PARTS.map(partField)} ${checkField('Grid dots', dots, (dots) => book.change({ dots }))}</div>`)}`;
}
