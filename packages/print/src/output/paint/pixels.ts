// A picture's pixels as a file holds them: cropped, no finer than a printer can use, and with no transparency.
import type { Picture } from '../../layout/page.ts';
import { POINTS_PER_INCH } from '../../input/settings/trims.ts';
import { cmykOf, hexOf, rgbOf, separate } from '../../layout/colour.ts';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** 1 for grey, 3 for RGB and 4 for CMYK. */
  readonly channels: number;
  readonly data: Uint8Array;
}

/** The picture's own pixels to an inch of the page. */
export function resolutionOf({ image, width, height }: Picture): number {
  return Math.min(image.width / width, image.height / height) * POINTS_PER_INCH;
}

/** Grey or RGB. Where the picture is finer than `mostDpi`, each pixel is the mean of those that it replaces. */
export function pixelsOf(picture: Picture, mostDpi: number): Pixels {
  const { image, behind } = picture;
  const dpi = resolutionOf(picture);
  const step = Math.max(1, dpi / mostDpi);
  const count = (points: number): number => Math.max(1, Math.round(((points / POINTS_PER_INCH) * dpi) / step));
  const [width, height] = [count(picture.width), count(picture.height)];
  const edges = (length: number, whole: number): number[] =>
    Array.from({ length: length + 1 }, (_, index) =>
      Math.min(whole, Math.max(0, Math.floor((whole - length * step) / 2 + index * step))),
    );
  const [xs, ys] = [edges(width, image.width), edges(height, image.height)];
  const [red, green, blue] = rgbOf(behind);
  const channels = typeof behind === 'number' ? 1 : 3;
  const data = new Uint8ClampedArray(width * height * channels);
  const { rgba } = image;
  for (let row = 0, at = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      let [r, g, b, samples] = [0, 0, 0, 0];
      for (let y = ys[row]; y < ys[row + 1]; y++) {
        for (let x = xs[col]; x < xs[col + 1]; x++, samples++) {
          const from = 4 * (y * image.width + x);
          const alpha = rgba[from + 3] / 255;
          r += (rgba[from] - red) * alpha;
          g += (rgba[from + 1] - green) * alpha;
          b += (rgba[from + 2] - blue) * alpha;
        }
      }
      samples ||= 1;
      r = red + r / samples;
      g = green + g / samples;
      b = blue + b / samples;
      if (channels === 1) data[at++] = 0.299 * r + 0.587 * g + 0.114 * b;
      else {
        data[at++] = r;
        data[at++] = g;
        data[at++] = b;
      }
    }
  }
  return { width, height, channels, data: new Uint8Array(data.buffer) };
}

/** Separating every pixel afresh would take minutes, so inks are interpolated in a cube with this many colours a side. */
const SIDE = 12;
let cube: Float32Array | undefined;

function colourCube(): Float32Array {
  const level = (index: number): number => ((Math.floor(index) % SIDE) * 255) / (SIDE - 1);
  const inks = Array.from({ length: SIDE ** 3 }, (_, at) =>
    separate([level(at / SIDE ** 2), level(at / SIDE), level(at)]),
  );
  return Float32Array.from(inks.flat());
}

/** RGB pixels as CMYK. Those of the colour `behind` get exactly its inks, so that no box shows round a logo. */
export function inCmyk({ width, height, data }: Pixels, behind: string): Pixels {
  cube ??= colourCube();
  const plain = parseInt(hexOf(rgbOf(behind)).slice(1), 16);
  const plainInks = cmykOf(behind).map((ink) => Math.round(ink * 255));
  const inks = new Uint8ClampedArray(width * height * 4);
  const scale = (SIDE - 1.000001) / 255;
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    if (((data[from] << 16) | (data[from + 1] << 8) | data[from + 2]) === plain) {
      inks.set(plainInks, to);
      continue;
    }
    const r = data[from] * scale;
    const g = data[from + 1] * scale;
    const b = data[from + 2] * scale;
    const corner = 4 * (((r | 0) * SIDE + (g | 0)) * SIDE + (b | 0));
    for (let ink = 0; ink < 4; ink++) {
      const near = onFace(cube, corner + ink, g - (g | 0), b - (b | 0));
      const far = onFace(cube, corner + ink + 4 * SIDE * SIDE, g - (g | 0), b - (b | 0));
      inks[to + ink] = 255 * (near + (far - near) * (r - (r | 0)));
    }
  }
  return { width, height, channels: 4, data: new Uint8Array(inks.buffer) };
}

function onFace(inks: Float32Array, at: number, green: number, blue: number): number {
  const low = inks[at] + (inks[at + 4] - inks[at]) * blue;
  const high = inks[at + 4 * SIDE] + (inks[at + 4 * SIDE + 4] - inks[at + 4 * SIDE]) * blue;
  return low + (high - low) * green;
}
