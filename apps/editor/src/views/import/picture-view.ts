import type { Cell } from '@hashi-kit/engine';
import type { ScannedBoard, ScannedIsland } from '@hashi-kit/scan';
import { css, html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type Area, isSameCell } from '../../model/scan/picture-reading.ts';
import { EditorElement } from '../../ui/styles.ts';

type Point = Pick<Area, 'x' | 'y'>;

const CANVAS_SIDE = 1400;
/** An island's marks are drawn for this radius, and then scaled. */
const [DRAWN_RADIUS, TAG_OFFSET] = [20, 18];
/** A shorter drag, as a share of the picture, is a slip. */
const SMALLEST_CROP = 0.03;

/** A board of a picture with its reading drawn over it. With no board, it shows the whole picture, to be cropped. */
@customElement('editor-picture-view')
export class PictureView extends EditorElement {
  static override styles = css`
    :host {
      display: flex;
      max-height: max(240px, 100vh - 390px);
      overflow: auto;
    }
    div {
      position: relative;
      margin: auto;
    }
    .zoomed {
      flex: none;
      width: 250%;
    }
    .zoomed canvas {
      width: 100%;
      max-height: none;
    }
    canvas {
      display: block;
      max-width: 100%;
      max-height: max(240px, 100vh - 390px);
      border-radius: var(--radius);
      background: #ccc;
    }
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      cursor: pointer;
      user-select: none;
    }
    svg.cropping {
      cursor: crosshair;
      touch-action: none;
    }
    /* These colours lie on the picture, so they do not follow the theme. */
    .tag {
      fill: #0b6b8a;
    }
    text {
      fill: white;
      font-weight: 700;
      text-anchor: middle;
      dominant-baseline: central;
    }
    .corrected .tag {
      fill: #146c3c;
    }
    .doubtful .tag {
      fill: #b3261e;
    }
    .ring,
    .selected,
    .crop {
      fill: none;
      stroke: #1a8cff;
      stroke-width: 3px;
      vector-effect: non-scaling-stroke;
    }
    .ring {
      fill: #f0a50030;
      stroke: #f05a00;
    }
    .crop {
      fill: #1a8cff22;
    }
  `;

  @property({ attribute: false }) picture!: ImageBitmap;
  @property({ attribute: false }) board?: ScannedBoard;
  @property({ attribute: false }) selected?: Cell;
  @property({ attribute: false }) corrected: readonly Cell[] = [];
  @property({ attribute: false }) crop?: Area;
  @property({ attribute: false }) isZoomed = false;
  @property({ attribute: false }) onSelect!: (cell: Cell) => void;
  @property({ attribute: false }) onCrop!: (area: Area) => void;
  @state() private drag?: readonly [from: Point, to: Point];
  @query('canvas') private canvas!: HTMLCanvasElement;

  get #shown(): Area {
    const { width, height } = this.picture;
    if (!this.board) return { x: 0, y: 0, width, height };
    const inPicture = ({ x, y }: Point): Point => ({
      x: Math.max(0, Math.min(width, x)),
      y: Math.max(0, Math.min(height, y)),
    });
    return areaRound(this.board.cells.map(inPicture));
  }

  override render(): TemplateResult {
    const { board, drag } = this;
    const { x, y, width, height } = this.#shown;
    const cell = board?.cells.find((each) => isSameCell(each, this.selected));
    const reach = 1.3 * (board?.islands[0].radius ?? 0);
    const selection = cell && { x: cell.x - reach, y: cell.y - reach, width: 2 * reach, height: 2 * reach };
    const crop = drag ? areaRound(drag) : !board && this.crop;
    return html`<div class=${board && this.isZoomed ? 'zoomed' : ''} tabindex=${board && this.isZoomed ? 0 : nothing}>
      <canvas></canvas>
      <svg
        class=${board ? '' : 'cropping'}
        aria-hidden="true"
        viewBox="${x} ${y} ${width} ${height}"
        @click=${this.#onClick}
        @pointerdown=${this.#onPress}
        @pointermove=${(event: PointerEvent) => (this.drag &&= [this.drag[0], this.#pointOf(event)])}
        @pointerup=${this.#onRelease}
        @pointercancel=${() => (this.drag = undefined)}
      >
        ${board?.islands.map((island) => renderIsland(island, this.corrected))}
        ${selection ? renderBox('selected', selection) : nothing} ${crop ? renderBox('crop', crop) : nothing}
      </svg>
    </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (this.isZoomed)
      this.renderRoot.querySelector('.selected')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (!changed.has('picture') && !changed.has('board')) return;
    const { x, y, width, height } = this.#shown;
    const scale = CANVAS_SIDE / Math.max(width, height);
    Object.assign(this.canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    this.canvas.getContext('2d')!.drawImage(this.picture, x, y, width, height, 0, 0, width * scale, height * scale);
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const [box, shown] = [this.canvas.getBoundingClientRect(), this.#shown];
    const within = (share: number): number => Math.max(0, Math.min(1, share));
    return {
      x: shown.x + shown.width * within((clientX - box.left) / box.width),
      y: shown.y + shown.height * within((clientY - box.top) / box.height),
    };
  }

  #onClick(event: MouseEvent): void {
    const { x, y } = this.#pointOf(event);
    const away = (cell: Point): number => Math.hypot(cell.x - x, cell.y - y);
    if (!this.board) return;
    const tags = this.board.islands.map((island) => {
      const offset = (TAG_OFFSET * island.radius) / DRAWN_RADIUS;
      return { ...island, x: island.x + offset, y: island.y - offset };
    });
    this.onSelect([...this.board.cells, ...tags].reduce((a, b) => (away(b) < away(a) ? b : a)));
  }

  #onPress(event: PointerEvent): void {
    if (this.board) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.drag = [this.#pointOf(event), this.#pointOf(event)];
  }

  #onRelease(): void {
    const area = this.drag && areaRound(this.drag);
    this.drag = undefined;
    const { width, height } = this.picture;
    if (area && Math.min(area.width / width, area.height / height) > SMALLEST_CROP) this.onCrop(area);
  }
}

function areaRound(points: readonly Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => Math.round(x)), points.map(({ y }) => Math.round(y))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

function renderBox(name: string, { x, y, width, height }: Area): TemplateResult {
  return svg`<rect class=${name} x=${x} y=${y} width=${width} height=${height} />`;
}

/** The reading sits on the island's shoulder, so that the picture's own digit can be compared with it. */
function renderIsland(island: ScannedIsland, corrected: readonly Cell[]): TemplateResult {
  const { x, y, radius, clue, isDoubtful } = island;
  const state = isDoubtful ? 'doubtful' : corrected.some((cell) => isSameCell(cell, island)) ? 'corrected' : '';
  return svg`<g class=${state} transform="translate(${x} ${y}) scale(${radius / DRAWN_RADIUS})">
    ${isDoubtful ? svg`<circle class="ring" r="23" />` : nothing}
    <circle class="tag" cx=${TAG_OFFSET} cy=${-TAG_OFFSET} r="11.5" />
    <text x=${TAG_OFFSET} y=${-TAG_OFFSET} font-size="17">${clue ?? '?'}</text>
  </g>`;
}
