import { type Embed, embedFiles, type EmbedOptions, planEmbed, type Scripts, type Way, WAYS } from '@hashi-kit/embed';
import { dayOf } from '@hashi-kit/engine/internal/formats';
import type { Problem } from '@hashi-kit/engine/rules';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download, FolderArchive } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { recall, remember } from '../../storage/web-storage.ts';
import { segmented } from '../../ui/choices.ts';
import { download, downloadZip, fileStem } from '../../ui/download.ts';
import { textField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { paintPng } from '../../ui/png.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './copy-button.ts';
import './embed-options.ts';
import './embed-preview.ts';
import { panelStyles } from './panel-styles.ts';
import type { Subject } from './subject.ts';

const OPTIONS_KEY = 'embed-options-1';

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
        min-height: 2lh;
      }
      textarea {
        word-break: break-all;
      }
    `,
  ];

  @property({ attribute: false }) subject!: Subject;
  /** Why nothing may be exported yet, if so. */
  @property({ attribute: false }) holdUp?: string;

  @state() private way: Way = WAYS[0];
  /** Kept from one visit to the next, since a site's look does not change with the puzzle. */
  @state() private options = (recall(OPTIONS_KEY) ?? {}) as EmbedOptions;
  @state() private built?: { readonly board: string; readonly languages: Readonly<Record<string, string>> };
  readonly #messages = new StoreConsumer(this, messagesContext);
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
    if (!changed.has('subject') && !changed.has('options')) return;
    const today = dayOf(new Date());
    const plan = planEmbed(this.subject, { ...this.options, today });
    this.#fault = plan.ok ? undefined : plan.error;
    if (plan.ok) remember(OPTIONS_KEY, this.options);
    // While an option is half typed, the preview stays as it was.
    if (!plan.ok && !changed.has('subject')) return;
    const shown = plan.ok ? plan : planEmbed(this.subject, { today });
    if (shown.ok) this.#embed = shown.value;
  }

  override render(): TemplateResult | typeof nothing {
    const embed = this.#embed;
    if (!embed) return nothing;
    return html`
      <div class="column stack">
        ${this.#renderCode(embed)}
        <exchange-embed-options
          .options=${this.options}
          .languages=${Object.keys(this.built?.languages ?? {})}
          .embed=${embed}
          @options-change=${({ detail }: CustomEvent<EmbedOptions>) => (this.options = detail)}
        ></exchange-embed-options>
      </div>
      <exchange-embed-preview
        .embed=${embed}
        .scripts=${this.#scripts}
        ?picture=${this.way.id === 'picture'}
      ></exchange-embed-preview>
    `;
  }

  #renderCode(embed: Embed): TemplateResult {
    const { way } = this;
    const scripts = this.holdUp || this.#fault ? undefined : this.#scripts;
    const code = scripts && way.write(embed, scripts);
    const ways = WAYS.map((value) => ({ value, label: value.label }));
    const stem = fileStem(embed.title);
    const zip = (): void => {
      embedFiles(embed, scripts!, paintPng).then(
        (files) => downloadZip(`${stem}-embed.zip`, files),
        ({ message }: Error) => this.#messages.value.show(message, { tone: 'bad' }),
      );
    };
    return html`<section class="card stack">
      <h3>Put it on a site</h3>
      ${segmented('Kind of host', ways, way, (value) => (this.way = value))}
      <p class="advice muted">${way.suits} ${way.advice}</p>
      ${way.needsFiles || this.#fault?.code === 'bad-address' ? this.#renderAddress() : nothing}
      ${this.#fault ? html`<p class="notice bad" role="alert">${this.#fault.message}</p>` : nothing}
      ${
        code
          ? html`<textarea aria-label="Embed code" readonly rows="4" spellcheck="false" .value=${code}></textarea>`
          : html`<p class="notice" ?hidden=${!this.holdUp}>${this.holdUp}</p>`
      }
      <div class="row wrap">
        ${
          way.id === 'page'
            ? html`<button class="primary" ?disabled=${!code} @click=${() => download(`${stem}.html`, code!)}>
                ${icon(Download)} Download page
              </button>`
            : html`<exchange-copy-button primary label="Copy code" .text=${code}></exchange-copy-button>`
        }
        <button ?disabled=${!code} @click=${zip}>${icon(FolderArchive)} Download all files</button>
        <span class="muted small">${code && `${Math.ceil(code.length / 1000)} kB`}</span>
      </div>
    </section>`;
  }

  #renderAddress(): TemplateResult {
    const change = (baseUrl?: string): void => void (this.options = { ...this.options, baseUrl: baseUrl?.trim() });
    const label = 'Address of the folder that you will upload the files to';
    return textField(label, this.options.baseUrl, change, 'https://example.com/hashi/');
  }
}
