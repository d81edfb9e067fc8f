import type { Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { convertIndexedToRgb, decode as decodePng, hasPngSignature } from 'fast-png';
import { decode as decodeJpeg } from 'jpeg-js';
// @ts-expect-error pdfkit ships no types.
import Untyped from 'pdfkit';

/** pdfkit reads a picture's header. `orientation` is a JPEG's EXIF tag, from 1 to 8. */
const PdfDocument = Untyped as new (options: object) => {
  openImage(bytes: Uint8Array): { width: number; height: number; orientation?: number };
};

interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** A decoded picture, the right way up. */
export interface Image extends Bitmap {
  readonly name: string;
}

const MOST_MEGAPIXELS = 50;

export function readImage(name: string, bytes: Uint8Array): Result<Image> {
  const isPng = hasPngSignature(bytes);
  if (!isPng && !(bytes[0] === 0xff && bytes[1] === 0xd8))
    return fail('bad-picture', 'A picture must be a PNG or JPEG file.');
  try {
    // Only the header is read here, so that a picture over the limit is refused at once.
    const { width, height, orientation = 1 } = new PdfDocument({ autoFirstPage: false, font: null }).openImage(bytes);
    if (width * height > MOST_MEGAPIXELS * 1e6) {
      return fail('bad-picture', `${width} × ${height} is over the limit of ${MOST_MEGAPIXELS} million pixels.`);
    }
    return ok({ name, ...(isPng ? readPng(bytes) : upright(readJpeg(bytes), orientation)) });
  } catch {
    return fail('bad-picture', 'The picture is damaged, or of a kind that cannot be read. Save it again as a PNG.');
  }
}

function readJpeg(bytes: Uint8Array): Bitmap {
  const { width, height, data } = decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1500 });
  return { width, height, rgba: data };
}

function readPng(bytes: Uint8Array): Bitmap {
  const png = decodePng(bytes);
  const { width, height, depth, transparency } = png;
  // Greys of under 8 bits are packed as a palette's indexes are, so they are given a palette.
  const greys = Array.from({ length: 2 ** Math.min(depth, 8) }, (_, grey) => [(grey * 255) / (2 ** depth - 1)]);
  const palette = png.channels === 1 ? (png.palette ?? (depth < 8 ? greys : undefined)) : undefined;
  const data = palette ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const channels = data.length / (width * height);
  const colours = channels < 3 ? 1 : 3;
  const shift = depth === 16 ? 8 : 0;
  const rgba = new Uint8Array(width * height * 4);
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    for (let channel = 0; channel < 3; channel++) rgba[to + channel] = data[from + (channel % colours)] >> shift;
    const isKeyed = transparency?.every((value, channel) => value === data[from + channel]);
    rgba[to + 3] = channels > colours ? data[from + colours] >> shift : isKeyed ? 0 : 255;
  }
  return { width, height, rgba };
}

/** A camera stores its pixels as the sensor lay, and notes in EXIF how to turn them. */
function upright(bitmap: Bitmap, orientation: number): Bitmap {
  if (orientation === 1) return bitmap;
  const isTransposed = orientation > 4;
  const [width, height] = isTransposed ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height];
  const [fromRight, fromBottom] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [stored, turned] = [new Uint32Array(bitmap.rgba.buffer), new Uint32Array(width * height)];
  for (let at = 0; at < turned.length; at++) {
    const x = isTransposed ? Math.floor(at / width) : at % width;
    const y = isTransposed ? at % width : Math.floor(at / width);
    turned[at] =
      stored[(fromBottom ? bitmap.height - 1 - y : y) * bitmap.width + (fromRight ? bitmap.width - 1 - x : x)];
  }
  return { width, height, rgba: new Uint8Array(turned.buffer) };
}
