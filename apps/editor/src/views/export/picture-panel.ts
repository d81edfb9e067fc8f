import { describeEntry } from '@hashi-kit/embed';
import type { Entry } from '@hashi-kit/engine/formats';
import { drawSvg } from '@hashi-kit/scene';
import { layOut } from '@hashi-kit/scene/internal';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { exchangeWorker } from '../../model/exchange/importer.ts';
import { download, downloadZip, fileStem } from '../../ui/download.ts';
import { checkField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { paintPng, svgAddress, widestPng } from '../../ui/png.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { panelStyles } from './panel-styles.ts';
import { entriesOf, type Subject, titleOf } from './subject.ts';

const SWITCHES = { solution: 'With the solution', dots: 'Grid dots', labels: 'Row and column numbers' };

type Look = Readonly<Record<keyof typeof SWITCHES, boolean>>;

/** The subject as SVG or PNG: one file for a puzzle, a zip of them for a collection. */
@customElement('exchange-picture-panel')
export class PicturePanel extends EditorElement {
  static override styles = [
    panelStyles,
    css`
      input[type='number'] {
        width: 120px;
      }
    `,
  ];

  @property({ attribute: false }) subject!: Subject;
  @state() private look: Look = { solution: false, dots: true, labels: false };
  @state() private pixelWidth = 1200;
  @state() private preview?: string;
  /** How many pictures of a download are ready, while it is being made. */
  @state() private done?: number;
  readonly #messages = new StoreConsumer(this, messagesContext);

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('subject') || changed.has('look')) void this.#drawPreview();
  }

  override render(): TemplateResult {
    const entries = entriesOf(this.subject);
    const { width, height } = layOut(entries[0].puzzle, this.look);
    const switches = Object.entries(SWITCHES) as [keyof Look, string][];
    return html`
      <form class="card stack" @submit=${this.#onSubmit}>
        <h3>${entries.length > 1 ? 'A picture of each puzzle, in one zip' : 'As a picture'}</h3>
        <p class="muted">SVG stays sharp at any size. For print, a PNG needs about 120 pixels to the centimetre.</p>
        ${switches.map(([name, label]) => checkField(label, this.look[name], (isOn) => (this.look = { ...this.look, [name]: isOn })))}
        <label class="field">
          Width of the PNG, in pixels
          <input
            type="number"
            required
            min="50"
            max=${widestPng(height / width)}
            .valueAsNumber=${this.pixelWidth}
            @change=${({ target }: Event) => (this.pixelWidth = (target as HTMLInputElement).valueAsNumber)}
          />
        </label>
        <div class="row wrap">
          <button class="primary" value="png">${icon(Download)} Download PNG</button>
          <button value="svg" formnovalidate>${icon(Download)} Download SVG</button>
          ${this.done === undefined ? nothing : html`<progress aria-label="Pictures made" max=${entries.length} value=${this.done}></progress>`}
        </div>
      </form>
      <section class="card stack">
        <h3>Preview</h3>
        <div class="stage">
          ${this.preview && html`<img alt=${describeEntry(entries[0])} src=${svgAddress(this.preview)} />`}
        </div>
      </section>
    `;
  }

  async #drawPreview(): Promise<void> {
    const { subject, look } = this;
    const svg = await draw(entriesOf(subject)[0], look);
    if (subject === this.subject && look === this.look) this.preview = svg;
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (this.done !== undefined) return;
    this.#download((event.submitter as HTMLButtonElement).value)
      .catch(({ message }: Error) => this.#messages.value.show(message, { tone: 'bad' }))
      .finally(() => (this.done = undefined));
  }

  async #download(type: string): Promise<void> {
    const { subject, look, pixelWidth } = this;
    const entries = entriesOf(subject);
    const ending = look.solution ? '-solution' : '';
    const files = new Map<string, string | Uint8Array>();
    for (const [index, entry] of entries.entries()) {
      this.done = index;
      const svg = await draw(entry, look);
      const number = 'entries' in subject ? `${String(index + 1).padStart(String(entries.length).length, '0')}-` : '';
      files.set(
        `${number}${fileStem(entry.name)}${ending}.${type}`,
        type === 'png' ? await paintPng(svg, pixelWidth) : svg,
      );
    }
    if ('entries' in subject) downloadZip(`${fileStem(titleOf(subject))}${ending}-${type}.zip`, files);
    else for (const [name, content] of files) download(name, content);
  }
}

async function draw(entry: Entry, { solution, dots, labels }: Look): Promise<string> {
  const bridges = solution ? await exchangeWorker.call('solve', entry.puzzle) : undefined;
  return drawSvg(entry.puzzle, { bridges, dots, labels, title: describeEntry(entry) });
}
