import { datedOf } from '@hashi-kit/engine/internal/schedule';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Questions } from '../../../model/library/questions.ts';
import { describeSpan, formatDay, listDays } from '../../../model/library/schedule.ts';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { QuestionDialog } from './question-dialog.ts';

/** Asks before a change to days whose puzzles readers have had. */
@customElement('library-published-dialog')
export class PublishedDialog extends QuestionDialog<readonly PuzzleRecord[], true> {
  static override styles = css`
    :host {
      --dialog-width: 440px;
    }
  `;

  protected questionIn({ published }: Questions): Questions['published'] {
    return published;
  }

  protected headingOf({ length }: readonly PuzzleRecord[]): string {
    return length === 1 ? 'Change a published day?' : 'Change published days?';
  }

  protected renderQuestion(puzzles: readonly PuzzleRecord[]): TemplateResult {
    const days = datedOf(puzzles);
    const when = days.length > 4 ? describeSpan(days) : `on ${listDays(days.map(({ date }) => date))}`;
    const what =
      days.length === 1
        ? `${nameOf(days[0])} came out on ${formatDay(days[0].date)}, so readers may have played it.`
        : `${days.length} of these puzzles came out ${when}, so readers may have played them.`;
    return html`<p>${what} After this change, the series will differ from what they saw.</p>
      <div class="actions">
        <button autofocus @click=${closeDialog}>Cancel</button>
        <button class="primary" @click=${() => this.answer(true)}>Change anyway</button>
      </div>`;
  }
}
