import { defineSurface, type Intent, type Place, surfaceStyles } from '@hashi-kit/board/internal';
import type { Cell } from '@hashi-kit/engine/rules';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { servicesContext } from '../app/services.ts';
import { isSameCell } from '../document/cells.ts';
import { layoutOf } from '../document/layout.ts';
import { StoreConsumer } from '../state/store-consumer.ts';
import { ToolInput } from '../tools/tool-input.ts';
import { sharedStyles } from '../ui/styles.ts';
import { canvasStyles } from './canvas-styles.ts';
import { drawOverlay } from './overlay.ts';
import { type Picture, pictureOf, pictureSources } from './picture.ts';

defineSurface();

/** The board being set: one tab stop, with a cursor of its own. */
@customElement('editor-canvas')
export class Canvas extends LitElement {
  static override styles = [surfaceStyles, sharedStyles, canvasStyles];

  readonly #services = new StoreConsumer(this, servicesContext);
  readonly #input = new ToolInput(() => this.#services.value);
  readonly #grabs = (from: Place): boolean => this.#input.grabs(from);
  #shown?: Picture & { readonly sources: readonly unknown[] };
  #revealed?: Cell;
  #documentId?: string;
  @state() private hovered?: Cell;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
  }

  /** Made again only when something in it has changed, so that moving the cursor repaints no island. */
  get #picture(): Picture {
    const sources = pictureSources(this.#services.value);
    if (!this.#shown?.sources.every((source, index) => source === sources[index])) {
      this.#shown = { ...pictureOf(this.#services.value), sources };
    }
    return this.#shown;
  }

  override render(): TemplateResult {
    const services = this.#services.value;
    const { puzzle, position } = this.#picture;
    const layout = layoutOf(puzzle);
    this.style.setProperty('--scene-width', String(layout.width));
    return html`<div
      class="stage"
      role="application"
      aria-label="Board"
      aria-description="Arrow keys move the cursor, and digits place islands. H lists every key."
      tabindex="0"
      data-tool=${services.workbench.state.tool}
      @pointerdown=${this.focus}
      @keydown=${() => (this.hovered = undefined)}
      @keyup=${this.#showCursor}
    >
      <hashi-surface
        tabindex="-1"
        .layout=${layout}
        .position=${position}
        .overlay=${drawOverlay(layout, services, this.hovered)}
        .zoomable=${true}
        .grabs=${this.#grabs}
        @intent=${this.#hear}
      ></hashi-surface>
    </div>`;
  }

  override updated(): void {
    const { workbench, document } = this.#services.value;
    const surface = this.renderRoot.querySelector('hashi-surface')!;
    const { cursor, gesture } = workbench.state;
    workbench.surface = surface;
    if (this.#documentId !== document.id) surface.zoomBy(0);
    else if (!gesture && !this.hovered && this.#revealed && !isSameCell(cursor, this.#revealed)) surface.reveal(cursor);
    this.#documentId = document.id;
    this.#revealed = cursor;
  }

  #showCursor({ key }: KeyboardEvent): void {
    if (key === 'Tab') this.#services.value.workbench.set({ cursorShown: true });
  }

  #hear({ detail: intent }: CustomEvent<Intent>): void {
    const { mend, document } = this.#services.value;
    if (intent.kind === 'hover') {
      const cell = intent.at?.hit?.cell;
      if (!cell || !this.hovered || !isSameCell(cell, this.hovered)) this.hovered = cell;
    } else if (mend.state.preview) mend.set({ preview: undefined });
    else this.#input.hear(intent, layoutOf(document.draft.puzzle));
  }
}
