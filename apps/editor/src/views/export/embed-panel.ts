import {
  addressWarnings,
  type Embed,
  embedFiles,
  type EmbedOptions,
  FILE_NAMES,
  planEmbed,
  type Scripts,
  shortcodeOf,
  type Way,
  WAYS,
  WORDPRESS_PLUGIN,
  wordPressSteps,
} from '@hashi-kit/embed';
import type { Problem } from '@hashi-kit/engine/rules';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download, FolderArchive, Plug, TriangleAlert } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import {
  addressWarning,
  exportOptions,
  keepExportOptions,
  keepLook,
  type Release,
  unclaimedAddress,
} from '../../model/exchange/export-options.ts';
import { keepOpenPuzzle } from '../../model/library/autosave.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { isSame } from '../../storage/change.ts';
import { type Choice, segmented } from '../../ui/choices.ts';
import { builtFile } from '../../ui/built-file.ts';
import { download, downloadZip, fileStem } from '../../ui/download.ts';
import { textField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { notice } from '../../ui/notice.ts';
import { paintPng } from '../../ui/png.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './copy-button.ts';
import './embed-options.ts';
import './embed-preview.ts';
import { panelStyles } from './panel-styles.ts';
import type { Subject } from './subject.ts';

/** WordPress takes a plugin and a shortcode, where the other hosts take a snippet. */
type Host = Way | 'wordpress';

const HOSTS: Choice<Host>[] = WAYS.map((value) => ({ value, label: value.label }));
HOSTS.splice(1, 0, { value: 'wordpress', label: 'WordPress' });

/** What may go wrong with a way, on some hosts or for some readers. */
const CAUTIONS: Readonly<Record<string, string>> = {
  paste:
    'Some site builders take no more than 50,000 characters of pasted code. If yours refuses this or cuts it short, use Script and tag, or Frame.',
  iframe:
    'Safari may not keep a reader’s progress and streak in a frame from another site. For a daily, upload the files to the same site as the page.',
};

/** Embed code for each kind of host, with its options and a live preview. */
@customElement('exchange-embed-panel')
export class EmbedPanel extends EditorElement {
  static override styles = [
    panelStyles,
    css`
      .segmented {
        flex-wrap: wrap;
      }
      .advice {
        min-height: 3em;
      }
      ol {
        margin: 0;
        padding-inline-start: 20px;
      }
      .notice {
        overflow-wrap: anywhere;
      }
      button.earlier {
        justify-content: flex-start;
        text-align: start;
        white-space: normal;
        overflow-wrap: anywhere;
      }
      textarea {
        word-break: break-all;
      }
    `,
  ];

  @property({ attribute: false }) subject!: Subject;
  @property({ attribute: false }) release!: Release;
  /** The id of the subject in the library. */
  @property({ attribute: false }) recordId = '';
  /** Why nothing may be exported yet, if so. */
  @property({ attribute: false }) holdUp?: string;

  @state() private host: Host = WAYS[0];
  @state() private built?: { readonly board: string; readonly languages: Readonly<Record<string, string>> };
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #document = new StoreConsumer(this, documentContext);
  #options: EmbedOptions = {};
  #embed?: Embed;
  #fault?: Problem;

  get #scripts(): Scripts | undefined {
    return this.built && { board: this.built.board, language: this.built.languages[this.#embed?.lang ?? ''] };
  }

  override firstUpdated(): void {
    import('virtual:hashi-board').then(
      ({ default: board, languages }) => (this.built = { board, languages }),
      () => this.#messages.value.show('The game could not be loaded. Reload the editor.', { tone: 'bad' }),
    );
  }

  override willUpdate(changed: PropertyValues): void {
    const options = exportOptions(this.#library.value, this.recordId);
    const isOther = changed.has('subject') || changed.has('release');
    if (!isOther && isSame(options, this.#options)) return;
    this.#options = options;
    const { today, until } = this.release;
    const plan = planEmbed(this.subject, { ...options, today, until });
    this.#fault = plan.ok ? undefined : plan.error;
    // While an option is half typed, the preview stays as it was.
    if (!plan.ok && !isOther) return;
    const shown = plan.ok ? plan : planEmbed(this.subject, { today, until });
    this.#embed = shown.ok ? shown.value : undefined;
  }

  override render(): TemplateResult {
    const embed = this.#embed;
    if (!embed) return this.#renderCode('Embed code', undefined);
    return html`
      <div class="column stack">
        <section class="card stack">
          <h3>Put it on a site</h3>
          ${segmented('Kind of host', HOSTS, this.host, (value) => (this.host = value))}
          ${this.host === 'wordpress' ? this.#renderWordPress(embed) : this.#renderWay(this.host, embed)}
        </section>
        <exchange-embed-options
          .options=${this.#options}
          .languages=${Object.keys(this.built?.languages ?? {})}
          .embed=${embed}
          @options-change=${({ detail }: CustomEvent<EmbedOptions>) => this.#keep(detail)}
        ></exchange-embed-options>
      </div>
      <exchange-embed-preview
        .embed=${embed}
        .scripts=${this.#scripts}
        ?picture=${this.host !== 'wordpress' && this.host.id === 'picture'}
      ></exchange-embed-preview>
    `;
  }

  /** Also called at each export, so that a later change of look elsewhere does not reach this one. */
  #keep(options: EmbedOptions = this.#options): void {
    const [library, document] = [this.#library.value, this.#document.value];
    if (this.recordId === document.id) keepOpenPuzzle(document, library);
    keepExportOptions(library, this.recordId, options);
    if (planEmbed({ puzzle: document.draft.puzzle }, { ...options, until: undefined }).ok) keepLook(options);
  }

  #renderWay(way: Way, embed: Embed): TemplateResult {
    const scripts = this.holdUp || this.#fault ? undefined : this.#scripts;
    // These two are for hosts that hold no files, so they would point at nothing. The files can be uploaded first.
    const lacksAddress = !embed.baseUrl && (way.id === 'iframe' || way.id === 'picture');
    const code = scripts && !lacksAddress ? way.write(embed, scripts) : undefined;
    const stem = fileStem(embed.title);
    const zip = (): void => {
      embedFiles(embed, scripts!, paintPng).then(
        (files) => downloadZip(`${stem}-embed.zip`, files),
        ({ message }: Error) => this.#messages.value.show(message, { tone: 'bad' }),
      );
    };
    const hasBadAddress = this.#fault?.code === 'bad-address' && !!this.#options.baseUrl;
    return html`<p class="advice muted">${way.suits} ${way.advice}</p>
      ${way.id in CAUTIONS ? html`<p class="muted small">${CAUTIONS[way.id]}</p>` : nothing}
      ${way.needsFiles || hasBadAddress ? this.#renderAddress(addressWarnings(embed, way.id)) : nothing}
      ${this.#renderCode('Embed code', code)}
      <div class="row wrap" @click=${() => scripts && this.#keep()}>
        ${
          way.id === 'page'
            ? html`<button class="primary" ?disabled=${!code} @click=${() => download(`${stem}.html`, code!)}>
                ${icon(Download)} Download page
              </button>`
            : html`<exchange-copy-button primary label="Copy code" .text=${code}></exchange-copy-button>`
        }
        <button ?disabled=${!scripts} @click=${zip}>${icon(FolderArchive)} Download all files</button>
        <span class="muted small">${code && `${code.length.toLocaleString('en')} characters`}</span>
      </div>`;
  }

  #renderWordPress(embed: Embed): TemplateResult {
    const code = this.holdUp || this.#fault ? undefined : shortcodeOf(embed);
    const { collection } = embed;
    const puzzles = html`<button ?disabled=${!code} @click=${() => download(FILE_NAMES.collection, collection!)}>
      ${icon(Download)} Download ${FILE_NAMES.collection}
    </button>`;
    return html`<ol class="muted">
        ${wordPressSteps(embed).map((step) => html`<li>${step}</li>`)}
      </ol>
      ${this.#fault?.code === 'bad-address' && this.#options.baseUrl ? this.#renderAddress([]) : nothing}
      ${this.#renderCode('Shortcode', code)}
      <div class="row wrap" @click=${() => code && this.#keep()}>
        <exchange-copy-button primary label="Copy shortcode" .text=${code}></exchange-copy-button>
        <a class="button" href=${builtFile(WORDPRESS_PLUGIN)} download=${WORDPRESS_PLUGIN}
          >${icon(Plug)} Download the plugin</a
        >
        ${collection ? puzzles : nothing}
      </div>`;
  }

  /** The code, or why there is none. */
  #renderCode(label: string, code: string | undefined): TemplateResult {
    if (this.#fault) return html`<p class="notice bad" role="alert">${this.#fault.message}</p>`;
    if (!code) return html`<p class="notice" ?hidden=${!this.holdUp}>${this.holdUp}</p>`;
    return html`<textarea aria-label=${label} readonly rows="4" spellcheck="false" .value=${code}></textarea>`;
  }

  #renderAddress(warnings: readonly string[]): TemplateResult {
    const library = this.#library.value;
    const { baseUrl } = this.#options;
    const change = (address?: string): void => this.#keep({ ...this.#options, baseUrl: address?.trim() });
    const earlier = baseUrl ? undefined : unclaimedAddress(library);
    const all = [...warnings, addressWarning(library, this.recordId, baseUrl) ?? []].flat();
    return html`${textField('Address of the folder that you will upload the files to', baseUrl, change, 'https://example.com/hashi/')}
    ${earlier ? html`<button class="quiet earlier small" @click=${() => change(earlier)}>Use your earlier address, ${earlier}</button>` : nothing}
    ${all.map((warning) => notice(TriangleAlert, warning, 'warn'))}`;
  }
}
