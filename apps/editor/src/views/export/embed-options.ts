import {
  COLOUR_NAMES,
  type ColourName,
  type Colours,
  contrastWarnings,
  DEFAULT_COLOURS,
  type Embed,
  EMBED_CHOICES,
  type EmbedChoices,
  type EmbedOptions,
  HEIGHT_RANGE,
} from '@hashi-kit/embed';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { segmented } from '../../ui/choices.ts';
import { checkField, numberField, selectField, textField } from '../../ui/fields.ts';
import { EditorElement } from '../../ui/styles.ts';

type Switch = Exclude<keyof EmbedChoices, 'theme'>;

/** What each choice is called, and the word that it has when it is ticked. */
const SWITCHES: Readonly<Record<Switch, readonly [label: string, ticked: string]>> = {
  controls: ['Top line and buttons', 'full'],
  hints: ['Hints', 'on'],
  aids: ['Contest: no hints, Check or trials', 'off'],
  clock: ['Clock', 'on'],
  storage: ['Save readers’ progress', 'local'],
  mistakes: ['Three lives', 'lives'],
  tapping: ['A tapped island stays chosen', 'keep'],
};

const COLOUR_LABELS: Readonly<Record<ColourName, string>> = {
  sea: 'Sea',
  island: 'Islands',
  ink: 'Numbers',
  bridge: 'Bridges',
  accent: 'Highlight',
};

const PALETTES: Readonly<Record<string, Colours>> = {
  Standard: {},
  Newsprint: { sea: '#f6f3ec', island: '#ffffff', ink: '#1a1a1a', bridge: '#1a1a1a', accent: '#8a4b08' },
  Lagoon: { sea: '#d7f2ec', island: '#fff6d8', ink: '#12403a', bridge: '#1d6459', accent: '#0a5fa8' },
  Midnight: { sea: '#191632', island: '#332e5e', ink: '#f3f0ff', bridge: '#c5bdf5', accent: '#ffcf70' },
};

/**
 * The settings of an embed.
 * @fires options-change - With the new options as its detail.
 */
@customElement('exchange-embed-options')
export class EmbedOptionsForm extends EditorElement {
  static override styles = css`
    .grid {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
      gap: 8px 12px;
    }
    .colours {
      display: grid;
      grid-template-columns: repeat(5, minmax(0, 1fr));
      gap: 8px;
    }
    input[type='color'] {
      width: 100%;
      height: var(--control);
      padding: 2px 3px;
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      background: var(--surface);
      cursor: pointer;
    }
    .swatch {
      width: 16px;
      height: 16px;
      border: 4px solid;
      border-radius: 50%;
      outline: 1px solid var(--edge);
    }
    hr {
      margin: 4px 0;
      border: 0;
      border-top: 1px solid var(--rule);
    }
  `;

  @property({ attribute: false }) options: EmbedOptions = {};
  /** The tags of the translations on offer. */
  @property({ attribute: false }) languages: readonly string[] = [];
  /** What the last valid options came to. */
  @property({ attribute: false }) embed!: Embed;

  override render(): TemplateResult {
    const { options, embed } = this;
    const heights = { min: HEIGHT_RANGE.least, placeholder: String(embed.height) };
    return html`<section class="card stack">
      <h3>Play</h3>
      <div class="grid">${(Object.keys(SWITCHES) as Switch[]).map((name) => this.#renderSwitch(name))}</div>
      <div class="grid">
        ${numberField('Height in pixels', options.height, (height) => this.#change({ height }), heights)}
        ${this.#renderLanguages()} ${embed.kind === 'daily' ? this.#renderTimezones() : nothing}
      </div>
      ${textField('Address that a shared result links to', options.link, (link) => this.#change({ link: link?.trim() }), 'The page that the board is on')}
      <div class="grid">
        ${textField('Your own words on the results', options.resultsText, (resultsText) => this.#change({ resultsText }), 'Subscribe for more')}
        ${textField('Address that they link to', options.resultsLink, (link) => this.#change({ resultsLink: link?.trim() }), 'https://example.com/subscribe')}
      </div>
      <hr />
      ${this.#renderColours()}
    </section>`;
  }

  #renderSwitch(name: Switch): TemplateResult {
    const [label, ticked] = SWITCHES[name];
    const words: readonly string[] = EMBED_CHOICES[name];
    const current = this.options[name] ?? words[0];
    const flip = (): void => this.#change({ [name]: words.find((word) => word !== current) });
    return checkField(label, current === ticked, flip);
  }

  #renderLanguages(): TemplateResult {
    const names = new Intl.DisplayNames('en', { type: 'language' });
    const choices = this.languages.map((value) => ({ value, label: `${names.of(value)} (model-translated)` }));
    return selectField('Language', [{ value: '', label: 'English' }, ...choices], this.options.lang ?? '', (lang) =>
      this.#change({ lang }),
    );
  }

  #renderTimezones(): TemplateResult {
    const zones = [...new Set(['', 'UTC', ...Intl.supportedValuesOf('timeZone')])];
    const choices = zones.map((value) => ({ value, label: value || 'The plan’s zone, or the reader’s' }));
    return selectField('New puzzle at midnight in', choices, this.options.timezone ?? '', (timezone) =>
      this.#change({ timezone }),
    );
  }

  #renderColours(): TemplateResult {
    const { colours = {}, theme = 'auto' } = this.options;
    const shown = this.embed.colours;
    const isStandard = !this.embed.declarations;
    const themes = EMBED_CHOICES.theme.map((value) => ({
      value,
      label: value === 'auto' ? 'As the page' : capitalised(value),
    }));
    const paint =
      (name: ColourName) =>
      ({ target }: Event) =>
        this.#change({ colours: { ...shown, [name]: (target as HTMLInputElement).value }, theme: 'auto' });
    return html`
      <h3>Colours</h3>
      <div class="row wrap" role="group" aria-label="Palettes">
        ${Object.entries(PALETTES).map(
          ([name, palette]) =>
            html`<button
              aria-pressed=${COLOUR_NAMES.every((colour) => palette[colour] === colours[colour])}
              @click=${() => this.#change({ colours: palette, theme: 'auto' })}
            >
              <span class="swatch" style=${swatchOf({ ...DEFAULT_COLOURS.light, ...palette })}></span>${name}
            </button>`,
        )}
      </div>
      ${isStandard ? segmented('Theme', themes, theme, (value) => this.#change({ theme: value })) : nothing}
      <div class="colours">
        ${COLOUR_NAMES.map(
          (name) =>
            html`<label class="field"
              >${COLOUR_LABELS[name]} <input type="color" .value=${shown[name]} @input=${paint(name)}
            /></label>`,
        )}
      </div>
      ${contrastWarnings(shown).map((warning) => html`<p class="notice warn">${warning}</p>`)}
    `;
  }

  #change(fields: EmbedOptions): void {
    this.dispatchEvent(new CustomEvent('options-change', { detail: { ...this.options, ...fields } }));
  }
}

function swatchOf({ sea, island }: Colours): unknown {
  return styleMap({ borderColor: sea, background: island });
}
