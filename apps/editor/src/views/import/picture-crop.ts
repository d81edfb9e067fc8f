import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { type Area, wholeOf } from '../../model/scan/picture-reading.ts';
import { ARROWS } from '../../ui/keys.ts';
import { EditorElement } from '../../ui/styles.ts';
import { areaRound, frameStyles, paint, type Point, pointOf, within } from './picture-frame.ts';

/** Each as a share of the box's width and height. */
const CORNERS = [
  { name: 'Top left', x: 0, y: 0 },
  { name: 'Top right', x: 1, y: 0 },
  { name: 'Bottom left', x: 0, y: 1 },
  { name: 'Bottom right', x: 1, y: 1 },
] as const;
/** As shares of the picture. A smaller box is a slip. */
const [SMALLEST_BOX, KEY_STEP, LONG_KEY_STEP] = [0.03, 0.01, 0.1];

const percent = (share: number): string => `${100 * share}%`;

/** A whole picture with a box on it. A drag draws a new box, and its corners move by a drag or by the arrow keys. */
@customElement('editor-picture-crop')
export class PictureCrop extends EditorElement {
  static override styles = [
    frameStyles,
    css`
      :host {
        /* Room for the corners, which overhang the picture. */
        padding: 12px;
      }
      .frame {
        cursor: crosshair;
        touch-action: none;
      }
      .shade {
        position: absolute;
        inset: 0;
        overflow: hidden;
      }
      /* These colours lie on the picture, so they do not follow the theme. */
      .box {
        position: absolute;
        border: 2px solid #1a8cff;
        box-shadow: 0 0 0 100vmax #0008;
      }
      .corner {
        position: absolute;
        width: 44px;
        height: 44px;
        margin: -22px;
        padding: 0;
        border: 0;
        border-radius: 50%;
        outline-offset: -10px;
        background: radial-gradient(circle, #1a8cff 7px, white 7.5px 9px, transparent 9.5px);
        cursor: move;
        touch-action: none;
      }
    `,
  ];

  @property({ attribute: false }) picture!: ImageBitmap;
  @property({ attribute: false }) box!: Area;
  @property({ attribute: false }) onChange!: (box: Area) => void;
  @query('canvas') private canvas!: HTMLCanvasElement;
  /** The corner that stays put, and how far the pointer is from the one that moves. */
  #drag?: { readonly anchor: Point; readonly grip: Point };

  override render(): TemplateResult {
    const { box, picture } = this;
    const placeOf = ({ x, y }: Point): Record<string, string> => ({
      left: percent(x / picture.width),
      top: percent(y / picture.height),
    });
    const size = { width: percent(box.width / picture.width), height: percent(box.height / picture.height) };
    return html`<div
      class="frame"
      style=${styleMap({ '--ratio': picture.width / picture.height })}
      @pointerdown=${this.#onPress}
      @pointermove=${this.#onMove}
      @lostpointercapture=${() => (this.#drag = undefined)}
    >
      <canvas></canvas>
      <div class="shade"><div class="box" style=${styleMap({ ...placeOf(box), ...size })}></div></div>
      ${CORNERS.map((corner) => {
        const point = this.#pointAt(corner);
        const [across, down] = [point.x / picture.width, point.y / picture.height].map((share) =>
          Math.round(100 * share),
        );
        return html`<button
          class="corner"
          name=${corner.name}
          aria-label="${corner.name} corner, ${across}% across and ${down}% down"
          style=${styleMap(placeOf(point))}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event, corner)}
        ></button>`;
      })}
    </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('picture')) paint(this.canvas, this.picture, wholeOf(this.picture));
  }

  async focusCorner(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('button')!.focus();
  }

  #pointAt({ x, y }: Point): Point {
    return { x: this.box.x + x * this.box.width, y: this.box.y + y * this.box.height };
  }

  #opposite({ x, y }: Point): Point {
    return this.#pointAt({ x: 1 - x, y: 1 - y });
  }

  #onPress(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const pointer = pointOf(event, this.canvas, wholeOf(this.picture));
    const corner = CORNERS.find(({ name }) => name === (event.target as Element).getAttribute('name'));
    const moving = corner ? this.#pointAt(corner) : pointer;
    this.#drag = {
      anchor: corner ? this.#opposite(corner) : pointer,
      grip: { x: pointer.x - moving.x, y: pointer.y - moving.y },
    };
  }

  #onMove(event: PointerEvent): void {
    if (!this.#drag || !event.isPrimary) return;
    const { anchor, grip } = this.#drag;
    const { x, y } = pointOf(event, this.canvas, wholeOf(this.picture));
    this.#span(anchor, { x: x - grip.x, y: y - grip.y });
  }

  #onKey(event: KeyboardEvent, corner: Point): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [{ x, y }, { width, height }] = [this.#pointAt(corner), this.picture];
    const step = event.shiftKey ? LONG_KEY_STEP : KEY_STEP;
    this.#span(this.#opposite(corner), { x: x + arrow.col * step * width, y: y + arrow.row * step * height });
  }

  #span(...corners: Point[]): void {
    const { picture } = this;
    const box = areaRound(corners.map((corner) => within(picture, corner)));
    if (Math.min(box.width / picture.width, box.height / picture.height) > SMALLEST_BOX) this.onChange(box);
  }
}
