import { describeProgress, withDefaults } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, ChevronDown, CircleAlert, Download, Pause } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext } from '../../model/app/navigation-store.ts';
import { bookName, fileStemOf, kindOf, sourceTitle } from '../../model/book/books.ts';
import type { OpenBook, Settled } from '../../model/book/open-book.ts';
import { loadJob, PreviewStore } from '../../model/book/preview-store.ts';
import { settingsToPrint } from '../../model/book/volumes.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { travel } from '../../model/library/undoable.ts';
import { isSame } from '../../storage/change.ts';
import { download, downloadZip } from '../../ui/download.ts';
import '../../ui/history-buttons.ts';
import type { HistoryWay } from '../../ui/history-buttons.ts';
import { icon } from '../../ui/icon.ts';
import { menu, menuStyles } from '../../ui/menu.ts';
import { notice } from '../../ui/notice.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { bookActions } from './book-actions.ts';
import { filesForm } from './files-form.ts';
import { previewView } from './preview.ts';
import { puzzleActions } from './puzzle-actions.ts';
import { watchTyping } from './typing.ts';
import { reportView, verdictOf } from './report.ts';
import { settingsForm, titleFields } from './settings-form.ts';
import { sourceForm } from './source-form.ts';
import { bookStyles } from './styles.ts';
import type { Printed } from '../../model/book/jobs.ts';
import { segmented } from '../../ui/choices.ts';
import { paintPng } from '../../ui/png.ts';
import { coverForm } from './cover-form.ts';
import { wordsForm } from './look-fields.ts';
import { panelForm, withSeries } from './panel-form.ts';

const SIDES = [
  { value: false, label: 'Inside' },
  { value: true, label: 'Cover' },
];

/** The width of a picture for a shop's listing, as the command line makes it. */
const SHOP_PIXELS = 1600;

/** One book, sheet, walkthrough or run of panels: its settings on one side, and on the other the report and the pages that they give. */
@customElement('print-book-editor')
export class BookEditor extends EditorElement {
  static override styles = [menuStyles, bookStyles];

  @property({ attribute: false }) book!: OpenBook;
  /** The id of the book whose cover is on show, in place of its inside. */
  @state() private coverOf?: string;

  readonly #document = new StoreConsumer(this, documentContext);
  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  readonly #preview = new PreviewStore();
  /** What the preview was last made from, and the puzzles that it has of the recipe. */
  #shown?: { readonly book: OpenBook; readonly inputs: unknown; generated: Settled['generated'] };

  #wantedChapter?: string;

  constructor() {
    super();
    this.#preview.subscribe(() => {
      const { status, preview } = this.#preview.state;
      if (status === 'ready' && preview && this.#shown) {
        this.#shown.book.remember(preview.settled);
        this.#shown.generated = this.#shown.book.settingsInForce.generated && preview.settled.generated;
        const wanted = preview.chapters.find(({ title }) => title === this.#wantedChapter);
        this.#wantedChapter = undefined;
        if (wanted) this.#preview.turnTo(wanted.page);
      }
      this.requestUpdate();
    });
  }

  protected override firstUpdated(): void {
    watchTyping(this.renderRoot, () => this.book);
  }

  get #showsCover(): boolean {
    const { record } = this.book;
    return this.coverOf === record.id && kindOf(record) === 'book';
  }

  protected override willUpdate(): void {
    const library = this.#library.value;
    const { record } = this.book;
    const { id, source, files, font, panel } = record;
    // The puzzles that the preview has just generated do not call for another, but letting go of one does.
    const { generated, ...settings } = settingsToPrint(library, record);
    const inputs = [source, settings, files, font, panel, this.#showsCover];
    const held = this.#shown?.generated ?? {};
    const hasSamePuzzles = Object.keys(held).every((place) => held[place] === generated?.[place]);
    const isOther = id !== this.#shown?.book.record.id;
    if (!isOther && hasSamePuzzles && isSame(inputs, this.#shown?.inputs)) return;
    this.#shown = { book: this.book, inputs, generated };
    this.#preview.show(loadJob(library, record, this.#showsCover), isOther);
  }

  #download(force: boolean, what: 'file' | 'front' | 'template' | 'samples' = 'file'): void {
    const stem = fileStemOf(this.book.library, this.book.record);
    const messages = this.#messages.value;
    const complain = ({ message }: { message: string }): void =>
      void messages.show(`Nothing was made. ${message}`, { tone: 'bad' });
    const save = async ({ pdf, cover, samples, panels = [] }: Printed): Promise<void> => {
      if (samples && what === 'samples') {
        const pictures = new Map<string, Uint8Array>();
        for (const { page, svg } of samples) pictures.set(`${stem}-page-${page}.png`, await paintPng(svg, SHOP_PIXELS));
        downloadZip(`${stem}-sample-pages.zip`, pictures);
      } else if (cover && what === 'template') download(`${stem}-cover-template.pdf`, cover.template);
      else if (cover && what === 'front') download(`${stem}-front.png`, await paintPng(cover.front, SHOP_PIXELS));
      else if (cover) download(`${stem}-cover.pdf`, cover.pdf);
      else if (pdf) download(`${stem}.pdf`, pdf);
      else if (panels.length > 0) {
        downloadZip(
          `${stem}-panels-${Math.round(panels[0].width)}x${Math.round(panels[0].height)}mm-${panels[0].date}.zip`,
          new Map(panels.map(({ name, bytes }) => [name, bytes])),
        );
        await withSeries({ book: this.book, messages }, this.#preview);
      } else messages.show('Nothing was made, because preflight found a fault.', { tone: 'warn' });
    };
    this.book.keep();
    void this.#preview.print(force, (result) =>
      result.ok ? void save(result.value).catch(complain) : complain(result.error),
    );
  }

  protected override render(): TemplateResult {
    const { book } = this;
    const [library, messages, navigation] = [this.#library.value, this.#messages.value, this.#navigation.value];
    const open = (id?: string): void => navigation.show('print', id);
    return html`<div class="bar row">
        <button class="quiet" aria-label="All books and sheets" @click=${() => open()}>${icon(ArrowLeft)} All</button>
        <h2 id="title" class="grow clipped">${bookName(library, book.record)}</h2>
        <editor-history-buttons
          .undo=${library.history.undoLabel}
          .redo=${library.history.redoLabel}
          @travel=${({ detail }: CustomEvent<HistoryWay>) => travel(library, messages, detail)}
        ></editor-history-buttons>
        ${menu(
          'More',
          html`More ${icon(ChevronDown)}`,
          bookActions(book, messages, open, puzzleActions(book, this.#preview, messages)),
        )}
      </div>
      <section class="settings stack" aria-labelledby="title">${this.#forms()}</section>
      ${this.#proof()}`;
  }

  #forms(): TemplateResult {
    const { book } = this;
    const { record } = book;
    const showChapter = (title?: string): void => void (this.#wantedChapter = title);
    const context = { book, messages: this.#messages.value, showChapter };
    const shown = withDefaults(book.settings, 0);
    const title = sourceTitle(book.library, record) ?? 'Hashi';
    const turnOver = (toCover: boolean): void => void (this.coverOf = toCover ? record.id : undefined);
    const inside = (): TemplateResult =>
      html`${sourceForm(book, this.#document.value)}
      ${record.panel ? panelForm(context, this.#preview) : settingsForm(context, shown, title)} ${wordsForm(context)}
      ${filesForm(context)}`;
    return html`${kindOf(record) === 'book' ? segmented('Part of the book', SIDES, this.#showsCover, turnOver) : nothing}
    ${this.#showsCover ? coverForm(context, shown, titleFields(book, title), () => this.#download(true, 'template')) : inside()}`;
  }

  #proof(): TemplateResult {
    const store = this.#preview;
    const { preview, status, problem, page, printing } = store.state;
    const turnTo = (page: number): void => {
      store.turnTo(page);
      this.coverOf = undefined;
    };
    const what = this.#showsCover ? 'cover' : this.book.record.panel ? 'zip' : 'PDF';
    const report = status === 'ready' ? preview?.report : undefined;
    const insists = report?.passed === false;
    const { addToLibrary } = puzzleActions(this.book, store, this.#messages.value);
    const remedies = {
      'better-fit': { label: 'Replace them', run: () => report && this.book.refit(preview?.misfits ?? []) },
      'too-few-pages': { label: 'Print at home instead', run: () => this.book.change({ printer: 'home' }) },
      'unsaved-links': { label: 'Add them to the library', run: () => report && addToLibrary() },
    };
    const isBusy = printing || status === 'working';
    const resume = html`The preview was stopped.
      <button class="link" @click=${() => store.turnTo(page)}>Resume</button>`;
    return html`<section class="proof stack ${report ? '' : 'stale'}" aria-label="Preview and preflight">
      <div class="card stack">
        <div class="head row wrap">
          <div class="grow row wrap">
            <div role="status">${report ? verdictOf(report) : nothing}</div>
            ${isBusy ? this.#progress() : nothing}
          </div>
          <button
            ?hidden=${!this.#showsCover}
            ?disabled=${status === 'failed'}
            @click=${() => printing || this.#download(true, 'front')}
          >
            Front as PNG
          </button>
          <button
            ?hidden=${!this.#showsCover}
            ?disabled=${status === 'failed'}
            @click=${() => printing || this.#download(true, 'samples')}
          >
            Sample pages
          </button>
          <button
            class=${insists ? '' : 'primary'}
            ?disabled=${status === 'failed'}
            aria-disabled=${printing}
            @click=${() => printing || this.#download(insists)}
          >
            ${icon(Download)} ${insists ? `Download ${this.#showsCover ? 'cover ' : ''}anyway` : `Download ${what}`}
          </button>
        </div>
        ${problem ? html`<div role="alert">${notice(CircleAlert, problem, 'bad')}</div>` : nothing}
        ${status === 'stopped' ? notice(Pause, resume) : nothing}
        ${preview ? reportView(preview, turnTo, remedies) : nothing}
      </div>
      ${preview ? previewView(preview, page, turnTo) : nothing}
    </section>`;
  }

  #progress(): TemplateResult {
    const { progress } = this.#preview.state;
    return html`<progress aria-label="Progress" max=${progress?.total ?? 1} value=${progress?.done ?? 0}></progress>
      <button class="quiet" @click=${() => this.#preview.cancel()}>Cancel</button>
      <span class="muted small">${progress ? describeProgress(progress) : 'Setting the pages'}</span>`;
  }
}
