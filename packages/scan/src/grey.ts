/** Red, green, blue and alpha for each pixel, row by row, as in `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Brightness from 0 to 255. The pixel at column 0 covers x from 0 to 1. */
export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly data: Float32Array;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How much each colour counts towards grey. */
export type Mix = readonly [red: number, green: number, blue: number];

export const BRIGHTNESS: Mix = [0.3, 0.59, 0.11];

/** What is darker is not brightened further, since it has more noise than detail. */
const DIMMEST_LIGHT = 70;

export function blankGrey(width: number, height: number): Grey {
  return { width, height, data: new Float32Array(width * height) };
}

/** Averages blocks of `shrink` by `shrink` pixels. What is transparent lies on white, or on black if the rest is mostly light. */
export function greyOf({ width, height, data }: Pixels, shrink: number, [red, green, blue]: Mix = BRIGHTNESS): Grey {
  const grey = blankGrey(Math.floor(width / shrink), Math.floor(height / shrink));
  const cover = new Float32Array(grey.data.length);
  const share = 1 / (255 * shrink * shrink);
  for (let y = 0; y < grey.height * shrink; y++) {
    for (let x = 0, from = 4 * y * width, to = Math.floor(y / shrink) * grey.width; x < grey.width; x++, to++) {
      for (let step = 0; step < shrink; step++, from += 4) {
        const brightness = red * data[from] + green * data[from + 1] + blue * data[from + 2];
        grey.data[to] += brightness * data[from + 3] * share;
        cover[to] += data[from + 3] * share;
      }
    }
  }
  const [light, covered] = [grey.data, cover].map((values) => values.reduce((total, value) => total + value, 0));
  if (light < 160 * covered) for (let at = 0; at < cover.length; at++) grey.data[at] += 255 * (1 - cover[at]);
  return grey;
}

/** Whether any pixel is further from grey than a camera's grain would take it. */
export function hasColour({ data }: Pixels): boolean {
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 2] - data[at + 1]) > 40) return true;
  }
  return false;
}

/** Brightens what lies in shadow, so that a mark is as strong there as in full light. */
export function evenlyLit(grey: Grey): Grey {
  const light = blurred(grey, Math.ceil(Math.max(grey.width, grey.height) / 16)).data;
  const data = new Float32Array(light.length);
  for (let at = 0; at < data.length; at++) data[at] = (grey.data[at] * 200) / Math.max(DIMMEST_LIGHT, light[at]);
  return { ...grey, data };
}

/** The picture, and then copies that are each half as wide as the one before. */
export function pyramidOf(grey: Grey): Grey[] {
  const { width, height, data } = grey;
  if (Math.min(width, height) < 48) return [grey];
  const half = blankGrey(width >> 1, height >> 1);
  for (let y = 0; y < half.height; y++) {
    for (let x = 0, at = 2 * y * width; x < half.width; x++, at += 2) {
      half.data[y * half.width + x] = (data[at] + data[at + 1] + data[at + width] + data[at + width + 1]) / 4;
    }
  }
  return [grey, ...pyramidOf(half)];
}

/** The smallest copy in which `length` still spans `pixels`, and how many times smaller it is. */
export function levelFor(pyramid: readonly Grey[], length: number, pixels: number): [grey: Grey, scale: number] {
  const level = Math.max(0, Math.min(pyramid.length - 1, Math.floor(Math.log2(length / pixels))));
  return [pyramid[level], 2 ** level];
}

/** The brightness between pixels. Beyond the picture, its edge goes on. */
export function sample({ width, height, data }: Grey, x: number, y: number): number {
  const across = Math.max(0, Math.min(width - 1.001, x - 0.5));
  const down = Math.max(0, Math.min(height - 1.001, y - 0.5));
  const left = across | 0;
  const top = down | 0;
  const at = top * width + left;
  const upper = data[at] + (data[at + 1] - data[at]) * (across - left);
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * (across - left);
  return upper + (lower - upper) * (down - top);
}

/** The mean of the square that reaches `reach` pixels from each pixel. */
export function blurred(grey: Grey, reach: number): Grey {
  const { width, height, data } = grey;
  const result = blankGrey(width, height);
  const columns = new Float64Array(width);
  const totals = new Float64Array(width + 1);
  for (let y = -reach; y < height; y++) {
    if (y + reach < height) for (let x = 0; x < width; x++) columns[x] += data[(y + reach) * width + x];
    if (y > reach) for (let x = 0; x < width; x++) columns[x] -= data[(y - reach - 1) * width + x];
    if (y < 0) continue;
    const rows = Math.min(height, y + reach + 1) - Math.max(0, y - reach);
    for (let x = 0; x < width; x++) totals[x + 1] = totals[x] + columns[x];
    for (let x = 0; x < width; x++) {
      const from = Math.max(0, x - reach);
      const to = Math.min(width, x + reach + 1);
      result.data[y * width + x] = (totals[to] - totals[from]) / (rows * (to - from));
    }
  }
  return result;
}

/** The value that `share` of the others are less than. It is NaN if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)] ?? NaN;
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
