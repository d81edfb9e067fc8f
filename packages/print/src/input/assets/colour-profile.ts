// Pictures from phones, cameras and screenshots hold their colours in other spaces than sRGB, such as Display P3 and
// Adobe RGB. An ICC profile describes such a space by a curve for each channel, which gives amounts of light, and by the
// place of its red, green and blue in XYZ. Profiles that are tables of colours, as for a press, are not read.

/** From a stored value to an amount of light, each from 0 to 1. */
type Curve = (value: number) => number;

export interface ColourSpace {
  readonly curves: readonly Curve[];
  /** For each of sRGB's channels, how much of each of this space's goes into it. */
  readonly mix: readonly (readonly number[])[];
}

const SAME_COLOURS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** To linear sRGB from XYZ under the white of D50, which profiles use. */
const FROM_XYZ = [
  [3.1338561, -1.6168667, -0.4906146],
  [-0.9787684, 1.9161415, 0.033454],
  [0.0719453, -0.2289914, 1.4052427],
];

export function spaceOfGamma(gamma: number): ColourSpace {
  return { curves: new Array<Curve>(3).fill((value) => value ** gamma), mix: SAME_COLOURS };
}

/** Undefined for a profile that browsers pass over, because it is damaged or is for another kind of picture. */
export function readProfile(profile: Uint8Array, isGrey = false): ColourSpace | 'table' | undefined {
  const view = new DataView(profile.buffer, profile.byteOffset, profile.length);
  const word = (at: number): string => String.fromCharCode(...profile.subarray(at, at + 4));
  const fixed = (at: number): number => view.getInt32(at) / 65536;
  const curveAt = (at: number): Curve => {
    if (word(at) === 'para') {
      const kind = view.getUint16(at + 8);
      const [g, a = 1, b = 0, c = 0, d = 0, e = 0, f = 0] = Array.from({ length: [1, 3, 4, 5, 7][kind] }, (_, index) =>
        fixed(at + 12 + 4 * index),
      );
      const power: Curve = (value) => Math.max(0, a * value + b) ** g;
      return kind < 3 ? (value) => power(value) + c : (value) => (value >= d ? power(value) + e : c * value + f);
    }
    const length = view.getUint32(at + 8);
    const points = Array.from({ length: Math.min(length, profile.length) }, (_, index) =>
      view.getUint16(at + 12 + 2 * index),
    );
    if (length < 2) return (value) => value ** (length === 0 ? 1 : points[0] / 256);
    return (value) => {
      const below = Math.min(length - 2, Math.floor(value * (length - 1)));
      return (points[below] + (points[below + 1] - points[below]) * (value * (length - 1) - below)) / 65535;
    };
  };

  try {
    const tags = new Map<string, number>();
    for (let index = 0; index < view.getUint32(128); index++)
      tags.set(word(132 + 12 * index), view.getUint32(136 + 12 * index));
    const isForGreys = isGrey && word(16) === 'GRAY';
    if (word(36) !== 'acsp' || !(isForGreys || word(16) === 'RGB ')) return undefined;
    const needed = isForGreys ? ['kTRC', 'kTRC', 'kTRC'] : ['rTRC', 'gTRC', 'bTRC', 'rXYZ', 'gXYZ', 'bXYZ'];
    if (!needed.every((tag) => tags.has(tag))) return 'table';
    const places = needed.map((tag) => tags.get(tag)!);
    const mix = FROM_XYZ.map((row) =>
      places.slice(3).map((at) => row.reduce((sum, share, axis) => sum + share * fixed(at + 8 + 4 * axis), 0)),
    );
    return { curves: places.slice(0, 3).map(curveAt), mix: isForGreys ? SAME_COLOURS : mix };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Enough steps of light to tell sRGB's darkest values apart. */
const STEPS = 16383;

/** Turns RGBA pixels into sRGB, in place. A colour that sRGB lacks becomes the nearest that it has in each channel. */
export function convertToSrgb(rgba: Uint8Array, { curves, mix }: ColourSpace): void {
  const [reds, greens, blues] = curves.map((curve) =>
    Float32Array.from({ length: 256 }, (_, value) => STEPS * curve(value / 255)),
  );
  const encoded = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, step) => {
    const light = step / STEPS;
    return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
  });
  for (let at = 0; at < rgba.length; at += 4) {
    const red = reds[rgba[at]];
    const green = greens[rgba[at + 1]];
    const blue = blues[rgba[at + 2]];
    for (let channel = 0; channel < 3; channel++) {
      const shares = mix[channel];
      const light = shares[0] * red + shares[1] * green + shares[2] * blue;
      rgba[at + channel] = encoded[Math.round(Math.min(STEPS, Math.max(0, light)))];
    }
  }
}
