import { describeProgress, withDefaults } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowLeft, ChevronDown, CircleAlert, Download, Pause } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext } from '../../model/app/navigation-store.ts';
import { bookName, excludedCodes, sourceTitle } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { loadJob, PreviewStore } from '../../model/book/preview-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { travel } from '../../model/library/undoable.ts';
import { isSame } from '../../storage/change.ts';
import { download, fileStem } from '../../ui/download.ts';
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
import { reportView, verdictOf } from './report.ts';
import { settingsForm } from './settings-form.ts';
import { sourceForm } from './source-form.ts';
import { bookStyles } from './styles.ts';

/** One book, sheet or walkthrough: its settings on one side, and on the other the report and the pages that they give. */
@customElement('print-book-editor')
export class BookEditor extends EditorElement {
  static override styles = [menuStyles, bookStyles];

  @property({ attribute: false }) book!: OpenBook;

  readonly #document = new StoreConsumer(this, documentContext);
  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  readonly #preview = new PreviewStore();
  /** What the preview was last made from. */
  #shown?: { readonly book: OpenBook; readonly inputs: unknown };

  constructor() {
    super();
    this.#preview.subscribe(() => {
      const { status, preview } = this.#preview.state;
      if (status === 'ready' && preview) this.#shown?.book.keepGenerated(preview.generated);
      this.requestUpdate();
    });
  }

  protected override willUpdate(): void {
    const library = this.#library.value;
    const { record, settingsInForce } = this.book;
    const { id, source, files, font } = record;
    const from =
      source?.kind === 'collection'
        ? library.allContents.get(source.id)?.puzzles
        : source?.kind === 'puzzle' && library.puzzle(source.id);
    const inputs = [source, from, settingsInForce, files, font, excludedCodes(library, record)];
    const isOther = id !== this.#shown?.book.record.id;
    if (!isOther && isSame(inputs, this.#shown?.inputs)) return;
    this.#shown = { book: this.book, inputs };
    this.#preview.show(loadJob(library, record), isOther);
  }

  #download(force: boolean): void {
    const name = `${fileStem(this.book.settingsInForce.title)}.pdf`;
    const messages = this.#messages.value;
    this.book.keep();
    void this.#preview.print(force, (result) => {
      if (!result.ok) messages.show(`The PDF was not made. ${result.error.message}`, { tone: 'bad' });
      else if (result.value.pdf) download(name, result.value.pdf);
      else messages.show('The PDF was not made, because preflight found a fault.', { tone: 'warn' });
    });
  }

  protected override render(): TemplateResult {
    const { book } = this;
    const [library, messages, navigation] = [this.#library.value, this.#messages.value, this.#navigation.value];
    const shown = withDefaults(book.settings, 0);
    const open = (id?: string): void => navigation.show('print', id);
    return html`<div class="bar row">
        <button class="quiet" aria-label="All books and sheets" @click=${() => open()}>${icon(ArrowLeft)} All</button>
        <h2 id="title" class="grow clipped">${bookName(library, book.record)}</h2>
        <editor-history-buttons
          .undo=${library.history.undoLabel}
          .redo=${library.history.redoLabel}
          @travel=${({ detail }: CustomEvent<HistoryWay>) => travel(library, messages, detail)}
        ></editor-history-buttons>
        ${menu('More', html`More ${icon(ChevronDown)}`, bookActions(book, messages, open))}
      </div>
      <section class="settings stack" aria-labelledby="title">
        ${sourceForm(book, this.#document.value)}
        ${settingsForm(book, shown, sourceTitle(library, book.record) ?? 'Hashi')} ${filesForm(book, messages)}
      </section>
      ${this.#proof()}`;
  }

  #proof(): TemplateResult {
    const store = this.#preview;
    const { preview, status, problem, page, printing } = store.state;
    const turnTo = (page: number): void => store.turnTo(page);
    const report = status === 'ready' ? preview?.report : undefined;
    const insists = report?.passed === false;
    const isBusy = printing || status === 'working';
    const resume = html`The preview was stopped. <button class="link" @click=${() => turnTo(page)}>Resume</button>`;
    return html`<section class="proof stack ${report ? '' : 'stale'}" aria-label="Preview and preflight">
      <div class="card stack">
        <div class="head row wrap">
          <div class="grow row wrap">
            <div role="status">${report ? verdictOf(report) : nothing}</div>
            ${isBusy ? this.#progress() : nothing}
          </div>
          <button
            class=${insists ? '' : 'primary'}
            ?disabled=${status === 'failed'}
            aria-disabled=${printing}
            @click=${() => printing || this.#download(insists)}
          >
            ${icon(Download)} ${insists ? 'Download anyway' : 'Download PDF'}
          </button>
        </div>
        ${problem ? html`<div role="alert">${notice(CircleAlert, problem, 'bad')}</div>` : nothing}
        ${status === 'stopped' ? notice(Pause, resume) : nothing}
        ${preview ? reportView(preview.report, turnTo) : nothing}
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
