import type { Entry } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import type { PrintSettings } from '@hashi-kit/print';
import { describeProgress, withDefaults } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, Download, Pause } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { ChoiceStore } from '../../model/book/choices.ts';
import { PreviewStore } from '../../model/book/preview-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { entryOf } from '../../model/draft/draft.ts';
import { chosenContext } from '../../model/library/chosen-store.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { segmented } from '../../ui/choices.ts';
import { download, fileStem } from '../../ui/download.ts';
import { selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { notice } from '../../ui/notice.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { filesForm } from './files-form.ts';
import { previewView } from './preview.ts';
import { recipeForm } from './recipe-form.ts';
import { reportView, verdictOf } from './report.ts';
import { settingsForm } from './settings-form.ts';
import { bookStyles } from './styles.ts';

const SUBJECTS = [
  { value: 'puzzle', label: 'This puzzle' },
  { value: 'book', label: 'A book' },
] as const;

/** The Print view: settings on one side, and on the other the report and the pages that they give. */
@customElement('editor-book')
export class BookView extends EditorElement {
  static override styles = bookStyles;

  readonly #document = new StoreConsumer(this, documentContext);
  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #chosen = new StoreConsumer(this, chosenContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #choices = new ChoiceStore();
  readonly #preview = new PreviewStore();
  /** What the preview was last made from. */
  #ordered: readonly unknown[] = [];

  constructor() {
    super();
    this.#choices.subscribe(() => this.requestUpdate());
    this.#preview.subscribe(() => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { sent } = this.#chosen.value.state;
    if (sent) this.#choices.set({ subject: 'book', collection: sent });
    this.#chosen.value.set({ sent: undefined });
  }

  protected override willUpdate(): void {
    const { subject, collection, font } = this.#choices.state;
    const source =
      subject === 'puzzle' ? this.#document.value.draft : collection && this.#library.value.contentsOf(collection);
    const inputs = [subject, source, this.#choices.settings, font];
    if (inputs.every((input, index) => input === this.#ordered[index])) return;
    const page = subject === this.#ordered[0] ? undefined : 1;
    this.#ordered = inputs;
    this.#preview.show({ entries: this.#entries(), settings: this.#settings, font: font?.bytes }, page);
  }

  #entries(): readonly Entry[] {
    const { subject, collection } = this.#choices.state;
    if (subject === 'puzzle') return [entryOf(this.#document.value.draft)];
    return collection ? this.#library.value.collection(collection).entries : [];
  }

  /** The title of what is printed, for when the settings give none. */
  get #ownTitle(): string | undefined {
    const { subject, collection } = this.#choices.state;
    if (subject === 'puzzle') return this.#document.value.draft.name;
    return collection && this.#library.value.contentsOf(collection).collection.title;
  }

  /** The settings in force. A recipe is kept while a collection is chosen, but not used. */
  get #settings(): PrintSettings {
    const { settings, state } = this.#choices;
    const usesRecipe = state.subject === 'book' && !state.collection;
    return { ...settings, title: settings.title ?? this.#ownTitle, recipe: usesRecipe ? settings.recipe : undefined };
  }

  #download(force: boolean): void {
    const name = `${fileStem(this.#settings.title)}.pdf`;
    const messages = this.#messages.value;
    this.#preview.print(force, (result) => {
      if (!result.ok) messages.show(`The PDF was not made. ${result.error.message}`, { tone: 'bad' });
      else if (result.value.pdf) download(name, result.value.pdf);
      else messages.show('The PDF was not made, because preflight found a fault.', { tone: 'warn' });
    });
  }

  protected override render(): TemplateResult {
    const choices = this.#choices;
    const { subject } = choices.state;
    const shown = withDefaults(choices.settings, 0);
    return html`<section class="settings stack" aria-labelledby="title">
        <h2 id="title">Print</h2>
        ${segmented('What to print', SUBJECTS, subject, (subject) => choices.set({ subject }))}
        ${subject === 'book' ? this.#source() : nothing} ${settingsForm(choices, shown, this.#ownTitle ?? 'Hashi')}
        ${filesForm(choices, this.#settings, this.#messages.value)}
      </section>
      ${this.#proof()}`;
  }

  #source(): TemplateResult {
    const library = this.#library.value;
    const { collection } = this.#choices.state;
    const sources = [
      { value: undefined, label: 'New puzzles, from a recipe' },
      ...library.collections.map(({ id, title }) => ({
        value: id,
        label: `${title} (${counted(library.puzzlesIn(id).length, 'puzzle')})`,
      })),
    ];
    const chosen = collection && library.contentsOf(collection).collection.id;
    return html`${selectField('Puzzles', sources, chosen, (collection) => this.#choices.set({ collection }))}
    ${collection ? nothing : recipeForm(this.#choices)}`;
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
