import type { Level } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { createPuzzle, LIMITS, type Puzzle, type Result, type Symmetry } from '@hashi-kit/engine/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CircleAlert, type IconNode, ScanLine, Sparkles } from 'lucide';
import { ContextConsumer } from '@lit/context';
import type { Style } from '@hashi-kit/engine/compose';
import { searcherContext } from '../../../model/analysis/engine.ts';
import { type DialogName, navigationContext } from '../../../model/app/navigation-store.ts';
import { symmetriesFor } from '../../../model/draft/board.ts';
import { documentContext } from '../../../model/draft/document-store.ts';
import { draftOf } from '../../../model/draft/draft.ts';
import { workbenchContext } from '../../../model/draft/workbench-store.ts';
import { importerContext } from '../../../model/exchange/importer.ts';
import { isPicture } from '../../../model/exchange/pick-files.ts';
import { newId } from '../../../storage/records.ts';
import { type Choice, segmented } from '../../../ui/choices.ts';
import { closeDialog, dialog } from '../../../ui/dialog.ts';
import { icon } from '../../../ui/icon.ts';
import { isInField } from '../../../ui/in-field.ts';
import { levelChoices } from '../../../ui/levels.ts';
import { notice, working } from '../../../ui/notice.ts';
import { consumeStores } from '../../../ui/store-consumer.ts';
import { EditorElement } from '../../../ui/styles.ts';
import { LatestCall } from '../../../workers/latest-call.ts';
import { symmetryChoice } from '../symmetry-choice.ts';
import { TOOLS } from '../tools/tools.ts';
import { SHAPE_NAMES, type ShapeName, type ShapePicker } from './shape-picker.ts';
import { startStyles } from './start-styles.ts';

type Way = 'islands' | 'bridges' | 'shape' | 'generated';

const WAYS: readonly { way: Way; label: string; about: string; icon: IconNode }[] = [
  { way: 'islands', label: 'Clues first', about: 'Place islands and type their numbers.', icon: TOOLS.islands.icon },
  { way: 'bridges', label: 'Solution first', about: 'Draw bridges, and the numbers follow.', icon: TOOLS.bridges.icon },
  { way: 'shape', label: 'Shape first', about: 'Lay out a picture, and have it numbered.', icon: TOOLS.shape.icon },
  { way: 'generated', label: 'Generated', about: 'Begin from a puzzle of any level.', icon: Sparkles },
];
const STYLES: readonly Choice<Style>[] = [
  { value: 'game', label: 'Game style: open' },
  { value: 'print', label: 'Print style: dense' },
];
const SHAPES = SHAPE_NAMES.map((value) => ({ value, label: capitalised(value) }));

/**
 * The dialog that starts a new puzzle.
 *
 * @fires started - The new puzzle is open.
 */
@customElement('editor-start')
export class StartDialog extends EditorElement {
  static override styles = startStyles;

  readonly #stores = consumeStores(this, {
    document: documentContext,
    workbench: workbenchContext,
    navigation: navigationContext,
  });
  readonly #searcher = new ContextConsumer(this, { context: searcherContext });
  readonly #importer = new ContextConsumer(this, { context: importerContext });
  #connection?: AbortController;
  readonly #call = new LatestCall();
  @state() private way: Way = 'islands';
  @state() private shape: ShapeName = 'freehand';
  @state() private size = { width: 9, height: 9 };
  @state() private symmetry?: Symmetry;
  @state() private level: Level = 'hard';
  @state() private puzzleStyle: Style = 'game';
  @state() private generating = false;
  @state() private problem?: string;

  open(name: DialogName = 'new'): void {
    if (name === 'generate') this.way = 'generated';
    this.renderRoot.querySelector('dialog')?.showModal();
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.ways :checked')?.focus());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // These are heard before Import's, which would look for a puzzle in the picture.
    const options = { capture: true, signal: (this.#connection = new AbortController()).signal };
    addEventListener('paste', (event) => void this.#takePicture(event, event.clipboardData), options);
    addEventListener('drop', (event) => void this.#takePicture(event, event.dataTransfer), options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  get #hasStencil(): boolean {
    return this.way === 'shape' && this.shape !== 'freehand';
  }

  get #symmetry(): Symmetry | undefined {
    return this.#hasStencil ? undefined : symmetriesFor(this.size).find((symmetry) => symmetry === this.symmetry);
  }

  /** The level chosen, unless it is not on the ladder now in use. */
  get #level(): Level {
    const { ladder } = this.#stores.workbench.state;
    return levelChoices(ladder).some(({ value }) => value === this.level) ? this.level : 'hard';
  }

  override render(): TemplateResult {
    const levels = levelChoices(this.#stores.workbench.state.ladder);
    const form = html`<form class="stack" novalidate @submit=${this.#submit} @input=${this.#reset}>
      <div class="ways" role="radiogroup" aria-label="Way to start">${WAYS.map((way) => this.#renderWay(way))}</div>
      <div class="settings stack">
        ${this.way === 'shape' ? segmented('Shape', SHAPES, this.shape, (shape) => (this.shape = shape)) : nothing}
        ${this.way === 'generated' ? segmented('Level', levels, this.#level, (level) => (this.level = level)) : nothing}
        ${this.way === 'generated' ? segmented('Style', STYLES, this.puzzleStyle, (style) => (this.puzzleStyle = style)) : nothing}
        ${this.#hasStencil ? html`<editor-shape-picker .shape=${this.shape}></editor-shape-picker>` : this.#renderBoard()}
      </div>
      <p class="muted small">For a puzzle a day, press “New daily series” in the Library.</p>
      <div role="alert" ?hidden=${!this.problem}>${notice(CircleAlert, this.problem, 'bad')}</div>
      <div class="actions">
        ${this.generating ? working('Generating…') : nothing}
        <button
          type="button"
          class="scan quiet"
          ?hidden=${this.way === 'shape' || this.way === 'generated'}
          @click=${this.#scan}
        >
          ${icon(ScanLine)} From a picture…
        </button>
        <button type="button" @click=${closeDialog}>Cancel</button>
        <button class="primary">${this.way === 'generated' ? 'Generate' : 'Start'}</button>
      </div>
    </form>`;
    return dialog('New puzzle', form, () => this.#reset());
  }

  #renderWay({ way, label, about, icon: picture }: (typeof WAYS)[number]): TemplateResult {
    return html`<label class=${way === this.way ? 'chosen' : ''}>
      <input type="radio" name="way" .checked=${way === this.way} @change=${() => (this.way = way)} />
      ${icon(picture)}<b>${label}</b><span class="small">${about}</span>
    </label>`;
  }

  #renderBoard(): TemplateResult {
    const side = (name: 'width' | 'height'): TemplateResult =>
      html`<label class="field">
        ${capitalised(name)}
        <input
          type="number"
          min="1"
          max=${LIMITS.side}
          value=${this.size[name]}
          @input=${({ target }: { target: HTMLInputElement }) => (this.size = { ...this.size, [name]: Number(target.value) })}
        />
      </label>`;
    return html`<div class="board">
      ${side('width')} ${side('height')}
      <label class="field">
        Symmetry ${symmetryChoice(this.size, this.#symmetry, (symmetry) => (this.symmetry = symmetry))}
      </label>
    </div>`;
  }

  #scan(event: Event): void {
    closeDialog(event);
    this.#importer.value?.pickPictures();
  }

  /** Under Shape first, a picture is the outline. Under the other ways, the dialog makes way for its puzzle. */
  async #takePicture(event: Event, data: DataTransfer | null): Promise<void> {
    const box = this.renderRoot.querySelector('dialog');
    const file = [...(data?.files ?? [])].find((each) => isPicture(each) || each.type === 'image/svg+xml');
    const isTyping = event.type === 'paste' && isInField(event) && data?.getData('text/plain');
    if (!box?.open || !file || isTyping) return;
    if (this.way !== 'shape') return box.close();
    event.preventDefault();
    this.shape = 'picture';
    this.#reset();
    await this.updateComplete;
    await this.renderRoot.querySelector<ShapePicker>('editor-shape-picker')?.usePicture(file);
  }

  #reset(): void {
    this.#call.cancel();
    this.generating = false;
    this.problem = undefined;
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const { workbench } = this.#stores;
    if (this.way !== 'generated') {
      const picker = this.renderRoot.querySelector<ShapePicker>('editor-shape-picker');
      return this.#begin(picker?.layout ?? createPuzzle(this.size.width, this.size.height, []));
    }
    const { ladder } = workbench.state;
    const request = {
      ...this.size,
      level: this.#level,
      ladder,
      style: this.puzzleStyle,
      symmetry: this.#symmetry,
      seed: newId(),
    };
    this.generating = true;
    this.#call.start(
      (signal) => this.#searcher.value!.call('generate', request, { signal }),
      (generated) => this.#begin(generated),
      ({ message }) => this.#refuse(message),
    );
  }

  #refuse(problem: string): void {
    this.generating = false;
    this.problem = problem;
  }

  #begin(puzzle: Result<Puzzle>): void {
    if (!puzzle.ok) return this.#refuse(puzzle.error.message);
    const { document, workbench, navigation } = this.#stores;
    document.open({ ...draftOf({ puzzle: puzzle.value }), symmetry: this.#symmetry });
    workbench.set({
      tool: this.way === 'generated' ? 'islands' : this.way,
      panel: 'mend',
      cursorShown: puzzle.value.islands.length === 0,
    });
    navigation.show('set');
    this.renderRoot.querySelector('dialog')?.close();
    this.dispatchEvent(new Event('started'));
  }
}
