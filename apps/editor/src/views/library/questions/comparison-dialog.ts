import type { Plan } from '@hashi-kit/engine/internal/schedule';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { draftIn } from '../../../model/library/drafts.ts';
import type { Choice, Comparison, Difference, Questions } from '../../../model/library/questions.ts';
import { describeWeek, formatDay, withDaysInWords } from '../../../model/library/schedule.ts';
import { isSame } from '../../../storage/change.ts';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { checkField } from '../../../ui/fields.ts';
import { optionCard, pictureStyles } from '../picture.ts';
import { QuestionDialog } from './question-dialog.ts';
import { choiceList, PAGE_OF_CHOICES, puzzleSide, sideStyles } from './sides.ts';

/** Shows where a file differs from the library's copy of a collection, and asks which side to have in each place. */
@customElement('library-comparison-dialog')
export class ComparisonDialog extends QuestionDialog<Comparison, Choice | 'apart'> {
  static override styles = [pictureStyles, sideStyles];

  @state() private taken: readonly Difference[] = [];
  @state() private keepsBoth = false;
  @state() private shown = PAGE_OF_CHOICES;

  protected questionIn({ comparison }: Questions): Questions['comparison'] {
    return comparison;
  }

  protected headingOf({ title }: Comparison): string {
    return `Another copy of “${title}”`;
  }

  protected override reset({ differences, refusal }: Comparison): void {
    const taken = differences.filter((difference) => difference.kind === 'day' && difference.changedBy === 'theirs');
    this.taken = refusal({ taken, keepsBoth: false }) ? [] : taken;
    [this.keepsBoth, this.shown] = [false, PAGE_OF_CHOICES];
  }

  protected renderQuestion({ differences, additions, refusal }: Comparison): TemplateResult {
    const choice = { taken: this.taken, keepsBoth: this.keepsBoth };
    const fault = refusal(choice);
    return html`<p>
        The file differs from your library in ${counted(differences.length, 'place')}. Choose which to have. A puzzle of
        yours that loses its day stays as a spare.
        ${additions > 0 ? `It also adds ${counted(additions, 'new puzzle')}.` : nothing}
      </p>
      <div class="row wrap" ?hidden=${differences.length === 1}>
        <button @click=${() => (this.taken = [])}>Mine everywhere</button>
        <button @click=${() => (this.taken = differences)}>The file’s everywhere</button>
      </div>
      ${choiceList(
        differences,
        this.shown,
        () => (this.shown += PAGE_OF_CHOICES),
        (difference, at) => this.#renderDifference(difference, at),
      )}
      ${checkField('Also add the file’s puzzles that I did not choose, as spares', this.keepsBoth, (isOn) => (this.keepsBoth = isOn))}
      ${fault ? html`<p class="notice bad" role="alert">${withDaysInWords(fault)}</p>` : nothing}
      <div class="actions">
        <button class="apart" @click=${() => this.answer('apart')}>Import as a copy</button>
        <button @click=${closeDialog}>Cancel</button>
        <button class="primary" ?disabled=${!!fault} @click=${() => this.answer(choice)}>Use my choices</button>
      </div>`;
  }

  #renderDifference(difference: Difference, at: number): TemplateResult {
    const isTaken = this.taken.includes(difference);
    const others = this.taken.filter((other) => other !== difference);
    const [heading, ours, theirs] = partsOf(difference);
    const mark = (side: string): unknown =>
      difference.kind === 'day' && difference.changedBy === side
        ? html` <span class="badge good">Changed</span>`
        : nothing;
    return html`<fieldset>
      <legend>${heading}</legend>
      <div class="options">
        ${optionCard(String(at), !isTaken, () => (this.taken = others), html`<span>Mine${mark('ours')}</span>${ours}`)}
        ${optionCard(String(at), isTaken, () => (this.taken = [...others, difference]), html`<span>The file’s${mark('theirs')}</span>${theirs}`)}
      </div>
    </fieldset>`;
  }
}

function partsOf(difference: Difference): [heading: string, ours: unknown, theirs: unknown] {
  if (difference.kind === 'plan') return ['The plan', planSide(difference.ours), planSide(difference.theirs)];
  const { ours, theirs } = difference;
  const subject =
    difference.kind === 'day' ? formatDay(difference.date, { dateStyle: 'full' }) : nameOf(difference.ours);
  const side = (puzzle?: PuzzleRecord): TemplateResult =>
    puzzle
      ? puzzleSide(puzzle, difference.kind === 'puzzle' && puzzle.date && formatDay(puzzle.date))
      : html`<span class="muted small">No puzzle on this day</span>`;
  const moved =
    difference.kind === 'day' && difference.ourDate && `the file has your puzzle of ${formatDay(difference.ourDate)}`;
  const what = moved || (ours && theirs && whatDiffers(ours, theirs));
  return [what ? `${subject}: ${what}` : subject, side(ours), side(theirs)];
}

function planSide({ week, style = 'game', timezone }: Plan): TemplateResult {
  return html`<span class="small">${describeWeek(week)}. ${capitalised(style)} style. ${timezone}</span>`;
}

function whatDiffers(ours: PuzzleRecord, theirs: PuzzleRecord): string {
  if (ours.board.code === theirs.board.code) {
    const label = (['name', 'author', 'date'] as const).find((field) => theirs[field] && ours[field] !== theirs[field]);
    return label ? `another ${label}` : isSame(ours.board, theirs.board) ? 'other details' : 'other working';
  }
  const [a, b] = [ours, theirs].map(
    (puzzle) => new Map(draftIn(puzzle).puzzle.islands.map(({ row, col, clue }) => [`${row} ${col}`, clue])),
  );
  const changed = [...new Set([...a.keys(), ...b.keys()])].filter((cell) => a.get(cell) !== b.get(cell)).length;
  return changed > 0 && changed * 2 < a.size ? `${counted(changed, 'island')} changed` : 'another puzzle';
}
