import { dateWarnings, verdictWarnings } from '@hashi-kit/embed';
import { writeCode } from '@hashi-kit/engine/formats';
import { datedOf, sparesOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { CircleAlert, Code, FileText, Image, Info, TriangleAlert } from 'lucide';
import { navigationContext } from '../../model/app/navigation-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { entryOf } from '../../model/draft/draft.ts';
import { exportOptions, keepExportOptions, type Release, releaseOf } from '../../model/exchange/export-options.ts';
import { keepOpenPuzzle } from '../../model/library/autosave.ts';
import { chosenContext } from '../../model/library/chosen-store.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { ratingsContext } from '../../model/library/rating-store.ts';
import { formatDay, runWarning, withDaysInWords } from '../../model/library/schedule.ts';
import { isSame } from '../../storage/change.ts';
import { tabs } from '../../ui/choices.ts';
import { selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { notice } from '../../ui/notice.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './embed-panel.ts';
import { futureChoice } from './future-choice.ts';
import './picture-panel.ts';
import { entriesOf, type Subject } from './subject.ts';
import './text-panel.ts';

const KINDS = [
  { value: 'embed', label: 'Embed', icon: icon(Code) },
  { value: 'picture', label: 'Picture', icon: icon(Image) },
  { value: 'text', label: 'Text and link', icon: icon(FileText) },
] as const;

type Kind = (typeof KINDS)[number]['value'];

const MOST_WARNINGS_SHOWN = 5;

/** The Export view: the open puzzle or a collection, as an embed, a picture or text. */
@customElement('editor-export')
export class ExportView extends EditorElement {
  static override styles = css`
    :host {
      display: block;
      overflow: auto;
    }
    .page {
      gap: 16px;
      max-width: 1280px;
      margin-inline: auto;
      padding: 12px 20px 24px;
    }
    .top {
      gap: 8px 16px;
    }
    [role='tablist'] {
      flex: 1 0 auto;
    }
    .top .field {
      flex-direction: row;
      align-items: center;
      max-width: 380px;
    }
    .future {
      gap: 8px;
    }
    .future legend {
      float: left;
      color: var(--ink);
      font: var(--font);
      font-weight: 620;
    }
    .future .field {
      max-width: 200px;
    }
    .notice {
      align-items: flex-start;
      overflow-wrap: anywhere;
    }
  `;

  readonly #document = new StoreConsumer(this, documentContext);
  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #chosen = new StoreConsumer(this, chosenContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  readonly #ratings = new StoreConsumer(this, ratingsContext);
  @state() private kind: Kind = 'embed';
  /** The subject whose warnings the user has accepted. Any edit makes another. */
  @state() private accepted?: Subject;
  /** What the subject was made from. */
  #origin?: unknown;
  #recordId = '';
  /** All that was chosen, what of it may go out, and the subject with only that in it. */
  #whole!: Subject;
  #release!: Release;
  #subject!: Subject;
  #codes: readonly string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#ratings.value.ratings.want(this.#codes);
  }

  override willUpdate(): void {
    const library = this.#library.value;
    const { draft } = this.#document.value;
    const id = this.#chosen.value.state.sent;
    const contents = id && library.allContents.get(id)?.puzzles.length ? library.contentsOf(id) : undefined;
    const origin = contents ? [id, contents.collection.title, contents.collection.extra, contents.puzzles] : draft;
    this.#recordId = contents?.collection.id ?? this.#document.value.id;
    const whole = isSame(origin, this.#origin)
      ? this.#whole
      : contents
        ? library.collection(contents.collection.id)
        : entryOf(draft);
    const release = releaseOf(whole, exportOptions(library, this.#recordId));
    const isSameRelease =
      whole === this.#whole && release.today === this.#release.today && release.until === this.#release.until;
    if (isSameRelease) return;
    this.#origin = origin;
    const entries = release.entries.ok ? release.entries.value : [];
    [this.#whole, this.#release] = [whole, release];
    this.#subject = 'entries' in whole ? { ...whole, entries } : whole;
    this.#codes = entries.map(({ puzzle }) => writeCode(puzzle));
    this.#ratings.value.ratings.want(this.#codes);
  }

  override render(): TemplateResult {
    const subject = this.#subject;
    const { today, until, entries } = this.#release;
    const verdicts = this.#codes.flatMap((code) => this.#ratings.value.ratings.get(code)?.verdict ?? []);
    const isChecked = verdicts.length === this.#codes.length;
    const warnings = isChecked && entries.ok ? verdictWarnings(entriesOf(subject), verdicts) : [];
    const isHeld = warnings.length > 0 && this.accepted !== subject;
    const holdUp = !isChecked
      ? 'Checking for a unique solution…'
      : isHeld
        ? 'Read the warning above first.'
        : undefined;
    const panels = {
      embed: html`<exchange-embed-panel
        .subject=${this.#whole}
        .release=${this.#release}
        .recordId=${this.#recordId}
        .holdUp=${holdUp}
      ></exchange-embed-panel>`,
      picture: html`<exchange-picture-panel .subject=${subject}></exchange-picture-panel>`,
      text: html`<exchange-text-panel .subject=${subject}></exchange-text-panel>`,
    };
    return html`<div class="page stack">
      <h2 class="unseen">Export</h2>
      <div class="top row wrap">
        ${tabs('Kind of export', KINDS, this.kind, (kind) => (this.kind = kind))} ${this.#renderSubjects()}
      </div>
      ${!entries.ok && entries.error.code === 'same-date' ? this.#renderClash(entries.error.message) : futureChoice(entriesOf(this.#whole), today, until, (until) => this.#chooseDays(until))}
      ${warnings.length > 0 ? this.#renderWarnings(warnings, isHeld && this.kind === 'embed') : nothing}
      ${this.#renderNotes()}
      <div role="tabpanel" aria-labelledby="tab-${this.kind}">${cache(entries.ok ? panels[this.kind] : nothing)}</div>
    </div>`;
  }

  #renderSubjects(): TemplateResult {
    const library = this.#library.value;
    const allContents = [...library.allContents.values()].filter(({ puzzles }) => puzzles.length > 0);
    const choices = allContents.map(({ collection: { id, title }, puzzles }) => ({
      value: id,
      label: `${title} (${counted(puzzles.length, 'puzzle')})`,
    }));
    const all = [{ value: undefined, label: 'The open puzzle' }, ...choices];
    const chosen = this.#chosen.value;
    return selectField('What to export', all, chosen.state.sent, (sent) => chosen.set({ sent }));
  }

  #renderWarnings(warnings: readonly string[], isHeld: boolean): TemplateResult {
    const more = warnings.length - MOST_WARNINGS_SHOWN;
    return html`<div class="notice warn" role="alert">
      ${icon(TriangleAlert)}
      <div class="grow">
        ${warnings.slice(0, MOST_WARNINGS_SHOWN).map((warning) => html`<p>${warning}</p>`)}
        ${more > 0 ? html`<p>And ${more} more.</p>` : nothing}
      </div>
      <button ?hidden=${!isHeld} @click=${() => (this.accepted = this.#subject)}>Export anyway</button>
    </div>`;
  }

  #chooseDays(until: string | undefined): void {
    const [library, document] = [this.#library.value, this.#document.value];
    if (this.#recordId === document.id) keepOpenPuzzle(document, library);
    keepExportOptions(library, this.#recordId, { ...exportOptions(library, this.#recordId), until });
  }

  #renderClash(message: string): TemplateResult {
    const mend = (): void => {
      this.#chosen.value.set({ shown: this.#recordId });
      this.#navigation.value.show('library');
    };
    const body = html`${message} <button class="link" @click=${mend}>Choose one in the Library</button>`;
    return html`<div role="alert">${notice(CircleAlert, body, 'bad')}</div>`;
  }

  #renderNotes(): TemplateResult | typeof nothing {
    const whole = this.#whole;
    const { today, entries } = this.#release;
    if (!('entries' in whole)) return nothing;
    const dated = datedOf(whole.entries);
    if (!entries.ok) {
      const message = `Nothing is due by then: the first puzzle is dated ${formatDay(dated[0].date)}.`;
      return entries.error.code === 'nothing-due' ? notice(TriangleAlert, message, 'warn') : nothing;
    }
    const isEmbed = this.kind === 'embed';
    const later = dated.length > 0 ? dated.length - entries.value.length : 0;
    const spares = sparesOf(whole.entries).length;
    const leftOut = [
      ...(later > 0 ? [`${counted(later, 'puzzle')} dated after ${formatDay(entries.value.at(-1)!.date!)}`] : []),
      ...(spares > 0 ? [`${counted(spares, 'spare')} with no date`] : []),
    ];
    const readers =
      dated.length > 0
        ? 'Readers get the puzzle of the day, and the earlier ones as an archive.'
        : 'Readers play these puzzles in order. For a daily puzzle, give them dates in the Library.';
    const about = [
      ...(isEmbed ? [readers] : []),
      ...(isEmbed && dated.length > 0 && later === 0
        ? [`The last is dated ${formatDay(dated.at(-1)!.date)}: to go on, add days in the Library and export again.`]
        : []),
      ...(leftOut.length > 0 ? [`This export leaves out ${leftOut.join(' and ')}.`] : []),
    ];
    const warnings = isEmbed
      ? [
          runWarning(whole.entries, today) ?? [],
          dateWarnings(entries.value, today, whole.extra).map(withDaysInWords),
        ].flat()
      : [];
    return html`${about.length > 0 ? notice(Info, about.join(' ')) : nothing}
    ${warnings.length > 0 ? notice(TriangleAlert, warnings.slice(0, MOST_WARNINGS_SHOWN).join(' '), 'warn') : nothing}`;
  }
}
