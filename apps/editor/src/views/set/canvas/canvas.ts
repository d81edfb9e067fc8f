import { defineSurface, type HashiSurface, type Intent, type Place, surfaceStyles } from '@hashi-kit/board/internal';
import type { Cell } from '@hashi-kit/engine/rules';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { mendContext } from '../../../model/analysis/mend-store.ts';
import { traceContext } from '../../../model/analysis/trace-store.ts';
import { isSameCell } from '../../../model/draft/cells.ts';
import { EDIT_STORES, isBoardBorrowed } from '../../../model/draft/editing.ts';
import { layoutOf } from '../../../model/draft/layout.ts';
import { consumeStores } from '../../../ui/store-consumer.ts';
import { sharedStyles } from '../../../ui/styles.ts';
import { ToolInput } from '../tools/tool-input.ts';
import { canvasStyles } from './canvas-styles.ts';
import { drawOverlay } from './overlay.ts';
import { type Picture, pictureOf, pictureSources } from './picture.ts';
import { alignRulers, rulers, rulerStyles } from './rulers.ts';

defineSurface();

/** The board being set: one tab stop, with a cursor of its own. */
@customElement('editor-canvas')
export class Canvas extends LitElement {
  static override styles = [surfaceStyles, sharedStyles, canvasStyles, rulerStyles];

  readonly #stores = consumeStores(this, { ...EDIT_STORES, trace: traceContext, mend: mendContext });
  readonly #input = new ToolInput(this.#stores);
  readonly #grabs = (from: Place): boolean => this.#input.grabs(from);
  #shown?: Picture & { readonly sources: readonly unknown[] };
  #followed?: { readonly id: string; readonly cursor: Cell; readonly spot?: Cell };
  @state() private hovered?: Cell;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
  }

  /** Made again only when something in it has changed, so that moving the cursor repaints no island. */
  get #picture(): Picture {
    const sources = pictureSources(this.#stores);
    if (!this.#shown?.sources.every((source, index) => source === sources[index])) {
      this.#shown = { ...pictureOf(this.#stores), sources };
    }
    return this.#shown;
  }

  override render(): TemplateResult {
    const stores = this.#stores;
    const { puzzle, position, frame } = this.#picture;
    const layout = layoutOf(puzzle);
    this.style.setProperty('--scene-width', String(layout.width));
    return html`<div
      class="stage"
      role="application"
      aria-label="Board"
      aria-description="Arrow keys move the cursor, and digits place islands. H lists every key."
      tabindex="0"
      data-tool=${isBoardBorrowed(stores) ? 'pan' : stores.workbench.state.tool}
      @pointerdown=${this.focus}
      @keydown=${() => (this.hovered = undefined)}
      @keyup=${this.#showCursor}
    >
      <hashi-surface
        tabindex="-1"
        .layout=${layout}
        .position=${position}
        .overlay=${drawOverlay(layout, stores, this.hovered, frame)}
        .zoomable=${true}
        .grabs=${this.#grabs}
        @intent=${this.#handle}
        @scroll=${this.#alignRulers}
      ></hashi-surface>
      ${rulers(layout)}
    </div>`;
  }

  override firstUpdated(): void {
    const zooming = new ResizeObserver(() => this.#alignRulers());
    void this.#surface.updateComplete.then(() => zooming.observe(this.#surface.querySelector('svg')!));
  }

  /** A zoomed board follows the keys' cursor, the step of a trace and the repair in preview. */
  override updated(): void {
    const { workbench, document } = this.#stores;
    const { cursor, gesture } = workbench.state;
    const { spot } = this.#picture;
    const last = this.#followed;
    this.#followed = { id: document.id, cursor, spot };
    workbench.surface = this.#surface;
    if (last?.id !== document.id) this.#surface.zoomBy(0);
    else if (spot && !(last.spot && isSameCell(spot, last.spot))) this.#surface.reveal(spot);
    else if (!gesture && !this.hovered && !isSameCell(cursor, last.cursor)) this.#surface.reveal(cursor);
  }

  get #surface(): HashiSurface {
    return this.renderRoot.querySelector('hashi-surface')!;
  }

  #alignRulers(): void {
    alignRulers(this.#surface);
  }

  #showCursor({ key }: KeyboardEvent): void {
    if (key === 'Tab') this.#stores.workbench.set({ cursorShown: true });
  }

  #handle({ detail: intent }: CustomEvent<Intent>): void {
    const { document } = this.#stores;
    if (intent.kind === 'hover') {
      const cell = intent.at?.hit?.cell;
      if (!cell || !this.hovered || !isSameCell(cell, this.hovered)) this.hovered = cell;
    } else this.#input.handle(intent, layoutOf(document.draft.puzzle));
  }
}
