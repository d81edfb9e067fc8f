// What the two views of a picture share: a canvas that shows a part of it, as large as there is room for.
import { css, type CSSResult } from 'lit';
import type { Area } from '../../model/scan/picture-reading.ts';

export type Point = Pick<Area, 'x' | 'y'>;

const CANVAS_SIDE = 1400;

/** `.frame` needs `--ratio`, its width over its height. */
export const frameStyles: CSSResult = css`
  :host {
    display: flex;
    container-type: size;
  }
  .frame {
    position: relative;
    flex: none;
    width: calc(var(--zoom, 1) * min(100cqw, 100cqh * var(--ratio)));
    margin: auto;
    aspect-ratio: var(--ratio);
    -webkit-user-select: none;
    user-select: none;
  }
  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  canvas {
    background: #ccc;
  }
`;

export function paint(canvas: HTMLCanvasElement, picture: ImageBitmap, { x, y, width, height }: Area): void {
  const scale = CANVAS_SIDE / Math.max(width, height);
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext('2d')!.drawImage(picture, x, y, width, height, 0, 0, canvas.width, canvas.height);
}

/** The point of the picture under the pointer, on a canvas that shows `shown`. */
export function pointOf({ clientX, clientY }: MouseEvent, canvas: HTMLCanvasElement, shown: Area): Point {
  const box = canvas.getBoundingClientRect();
  return {
    x: shown.x + (shown.width * (clientX - box.left)) / box.width,
    y: shown.y + (shown.height * (clientY - box.top)) / box.height,
  };
}

export function within({ width, height }: ImageBitmap, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}

export function areaRound(points: readonly Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => Math.round(x)), points.map(({ y }) => Math.round(y))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
