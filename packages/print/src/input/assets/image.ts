import type { Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { convertIndexedToRgb, type DecodedPng, decode as decodePng, hasPngSignature } from 'fast-png';
import { decode as decodeJpeg } from 'jpeg-js';
import { convertToSrgb, readProfile, spaceOfGamma } from './colour-profile.ts';
import { readJpegHeader, readPngHeader } from './picture-header.ts';

interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** A decoded picture in sRGB, the right way up. */
export interface Image extends Bitmap {
  readonly name: string;
}

const MOST_MEGAPIXELS = 50;

const ADVICE = {
  cmyk: 'The picture is in CMYK, and its inks would not print as they are. Save it in RGB, with the sRGB profile.',
  'colour-space':
    'The picture’s colour profile is of a kind that cannot be read. Convert it to sRGB, and save it again.',
  interlaced: 'An interlaced PNG of 16 colours or fewer cannot be read. Save it again with interlacing turned off.',
  damaged:
    'The picture is damaged, or of a rare kind. If a picture editor opens it, export it from there as a new PNG.',
};

/** Browsers take a PNG whose gamma is near this for sRGB. */
const USUAL_GAMMA = 2.2;

/** Gives a picture as a browser shows it, or says how to save it so that it can be. */
export function readImage(name: string, bytes: Uint8Array): Result<Image> {
  const isPng = hasPngSignature(bytes);
  if (!isPng && !(bytes[0] === 0xff && bytes[1] === 0xd8))
    return fail(
      'bad-picture',
      'A picture must be a PNG or JPEG file. Open it in a picture editor, and export it as one.',
    );
  try {
    const header = isPng ? readPngHeader(bytes) : readJpegHeader(bytes);
    const { width, height, orientation = 1, gamma = USUAL_GAMMA, unprintable } = header;
    if (width * height > MOST_MEGAPIXELS * 1e6)
      return fail('bad-picture', `${width} × ${height} is over the limit of ${MOST_MEGAPIXELS} million pixels.`);
    if (unprintable) return fail('bad-picture', ADVICE[unprintable]);

    const png = isPng ? decodePng(bytes) : undefined;
    const profile = png?.iccEmbeddedProfile?.profile ?? header.profile;
    const hasOwnGamma = Number.isFinite(gamma) && Math.abs(gamma / USUAL_GAMMA - 1) > 0.05;
    const space = profile ? readProfile(profile, header.isGrey) : hasOwnGamma ? spaceOfGamma(gamma) : undefined;
    if (space === 'table') return fail('bad-picture', ADVICE['colour-space']);
    const bitmap = png ? bitmapOf(png) : readJpeg(bytes, !header.isRgbCoded);
    if (space) convertToSrgb(bitmap.rgba, space);
    return ok({ name, ...upright(bitmap, orientation) });
  } catch {
    return fail('bad-picture', ADVICE.damaged);
  }
}

function readJpeg(bytes: Uint8Array, colorTransform: boolean): Bitmap {
  const { width, height, data } = decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1500, colorTransform });
  return { width, height, rgba: data };
}

function bitmapOf(png: DecodedPng): Bitmap {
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
  if (orientation < 2 || orientation > 8) return bitmap;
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
