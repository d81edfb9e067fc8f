import type { Cell } from '@hashi-kit/engine';
import { css, html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { isSameCell } from '../../model/draft/cells.ts';
import type { CorrectedBoard, CorrectedIsland } from '../../model/scan/corrections.ts';
import type { Area } from '../../model/scan/picture-reading.ts';
import { EditorElement } from '../../ui/styles.ts';
import { areaRound, frameStyles, paint, pointOf, within } from './picture-frame.ts';
import { cellPressed, DRAWN_RADIUS, RING_RADIUS, TAG_OFFSET, TAG_RADIUS, waterOf } from './picture-marks.ts';

const ZOOM = 2.5;

/** A board of a picture with its reading drawn over it. */
@customElement('editor-picture-view')
export class PictureView extends EditorElement {
  static override styles = [
    frameStyles,
    css`
      :host {
        overflow: auto;
      }
      svg {
        cursor: pointer;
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
      .selected {
        fill: none;
        stroke: #1a8cff;
        stroke-width: 3px;
        vector-effect: non-scaling-stroke;
      }
      .ring {
        fill: #f0a50030;
        stroke: #f05a00;
      }
      .cells {
        stroke: #1a8cff;
        stroke-linecap: round;
      }
    `,
  ];

  @property({ attribute: false }) picture!: ImageBitmap;
  @property({ attribute: false }) board!: CorrectedBoard;
  @property({ attribute: false }) selected?: Cell;
  @property({ attribute: false }) isZoomed = false;
  @property({ attribute: false }) onSelect!: (cell: Cell) => void;
  @query('canvas') private canvas!: HTMLCanvasElement;

  /** Every cell, every island with its tag, and room for a caption above or below, as far as the picture goes. */
  get #shown(): Area {
    const { cells, islands } = this.board;
    const rims = islands.flatMap(({ x, y, radius }) =>
      [-1.5, 1.5].map((by) => ({ x: x + by * radius, y: y + by * radius })),
    );
    const room = 2 * Math.max(...islands.map(({ radius }) => radius));
    const margins = cells.flatMap(({ x, y }) => [-room, room].map((by) => ({ x, y: y + by })));
    return areaRound([...margins, ...rims].map((point) => within(this.picture, point)));
  }

  override render(): TemplateResult {
    const { cells, islands } = this.board;
    const { x, y, width, height } = this.#shown;
    const [{ radius }] = islands;
    const cell = [...islands, ...cells].find((each) => isSameCell(each, this.selected));
    const water = waterOf(this.board);
    const reach = 1.3 * radius;
    return html`<div
      class="frame"
      style=${styleMap({ '--ratio': width / height, '--zoom': this.isZoomed ? ZOOM : 1 })}
      tabindex=${this.isZoomed ? 0 : nothing}
    >
      <canvas></canvas>
      <svg aria-hidden="true" viewBox="${x} ${y} ${width} ${height}" @click=${this.#onClick}>
        <path class="cells" stroke-width=${radius / 5} d=${water.map((each) => `M${each.x} ${each.y}h0`).join('')} />
        ${cell ? svg`<rect class="selected" x=${cell.x - reach} y=${cell.y - reach} width=${2 * reach} height=${2 * reach} />` : nothing}
        ${islands.map(renderIsland)}
      </svg>
    </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (this.isZoomed && (changed.has('selected') || changed.has('isZoomed')))
      this.renderRoot.querySelector('.selected')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (changed.has('picture') || changed.has('board')) paint(this.canvas, this.picture, this.#shown);
  }

  #onClick(event: MouseEvent): void {
    this.onSelect(cellPressed(this.board, pointOf(event, this.canvas, this.#shown)));
  }
}

/** The reading sits on the island's shoulder, so that the picture's own digit can be compared with it. */
function renderIsland({ x, y, radius, clue, isDoubtful, isCorrected }: CorrectedIsland): TemplateResult {
  const state = isDoubtful ? 'doubtful' : isCorrected ? 'corrected' : '';
  return svg`<g class=${state} transform="translate(${x} ${y}) scale(${radius / DRAWN_RADIUS})">
    ${isDoubtful ? svg`<circle class="ring" r=${RING_RADIUS} />` : nothing}
    <circle class="tag" cx=${TAG_OFFSET} cy=${-TAG_OFFSET} r=${TAG_RADIUS} />
    <text x=${TAG_OFFSET} y=${-TAG_OFFSET} font-size="17">${clue ?? '?'}</text>
  </g>`;
}
