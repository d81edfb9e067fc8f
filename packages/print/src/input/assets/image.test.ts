import { crc32, deflateSync } from 'node:zlib';
import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { readImage } from './image.ts';

function read(bytes: Uint8Array) {
  const image = readImage('a', bytes);
  if (!image.ok) throw new Error(image.error.message);
  return image.value;
}

test.each([
  { kind: 'grey', png: { channels: 1, data: Uint8Array.of(0, 200) }, rgba: [0, 0, 0, 255, 200, 200, 200, 255] },
  {
    kind: 'one-bit',
    png: { channels: 1, depth: 1, data: Uint8Array.of(0x40) },
    rgba: [0, 0, 0, 255, 255, 255, 255, 255],
  },
  { kind: 'grey and alpha', png: { channels: 2, data: Uint8Array.of(9, 0, 7, 128) }, rgba: [9, 9, 9, 0, 7, 7, 7, 128] },
  {
    kind: '16-bit',
    png: { channels: 3, depth: 16, data: Uint16Array.of(256, 512, 768, 0, 0, 65535) },
    rgba: [1, 2, 3, 255, 0, 0, 255, 255],
  },
  {
    kind: 'palette',
    png: {
      channels: 1,
      data: Uint8Array.of(1, 0),
      palette: [
        [1, 2, 3, 0],
        [4, 5, 6, 255],
      ],
    },
    rgba: [4, 5, 6, 255, 1, 2, 3, 0],
  },
])('a $kind PNG is read', ({ png, rgba }) => {
  expect([...read(encodePng({ width: 2, height: 1, ...png } as never)).rgba]).toEqual(rgba);
});

test.each([
  { orientation: 1, size: [32, 16], corner: 'top left' },
  { orientation: 3, size: [32, 16], corner: 'bottom right' },
  { orientation: 6, size: [16, 32], corner: 'top right' },
  { orientation: 8, size: [16, 32], corner: 'bottom left' },
])('a photograph with orientation $orientation has its first pixel at the $corner', ({ orientation, size, corner }) => {
  const data = Uint8Array.from({ length: 32 * 16 * 4 }, (_, at) => ((at >> 2) % 32 < 8 && at >> 7 < 8 ? 255 : 0));
  const jpeg = encodeJpeg({ width: 32, height: 16, data }, 90).data;
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`,
    'hex',
  );
  const { width, height, rgba } = read(Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  const corners = {
    'top left': 0,
    'top right': width - 1,
    'bottom left': width * (height - 1),
    'bottom right': width * height - 1,
  };
  expect([width, height]).toEqual(size);
  expect(Object.entries(corners).flatMap(([name, at]) => (rgba[4 * at] > 128 ? name : []))).toEqual([corner]);
});

const segment = (marker: number, ...parts: (string | Uint8Array)[]) => {
  const data = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.of(0xff, marker, (data.length + 2) >> 8, data.length + 2), data]);
};
const numbers = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer).swap32();

/** A JPEG of one colour, with these segments in place of its JFIF segment. */
function plainJpeg(colour: number[], ...segments: Buffer[]) {
  const { data } = encodeJpeg({ width: 8, height: 8, data: Buffer.alloc(256, Buffer.of(...colour, 255)) }, 100);
  return Buffer.concat([data.subarray(0, 2), ...segments, data.subarray(20)]);
}

/** A PNG of two pixels, grey and rust, with a chunk after its header. */
function pngWith(name: string, data: Uint8Array) {
  const png = encodePng({ width: 2, height: 1, channels: 3, data: Uint8Array.of(128, 128, 128, 160, 80, 40) });
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([png.subarray(0, 33), numbers(data.length), body, numbers(crc32(body)), png.subarray(33)]);
}

function profileOf(tags: Record<string, Buffer>) {
  const header = Buffer.alloc(128);
  header.write('RGB ', 16);
  header.write('acsp', 36);
  const entries = Object.entries(tags);
  const table = entries.flatMap(([tag], index) => [
    Buffer.from(tag),
    numbers(132 + 12 * entries.length + 20 * index, 20),
  ]);
  return Buffer.concat([
    header,
    numbers(entries.length),
    ...table,
    ...entries.map(([, data]) => Buffer.concat([data], 20)),
  ]);
}

const xyz = (...values: number[]) =>
  Buffer.concat([Buffer.from('XYZ '), numbers(0, ...values.map((each) => each * 65536))]);
const curve = Buffer.concat([Buffer.from('curv'), numbers(0, 1, 563 << 16)]);
/** With the curve and the corners of Adobe RGB. */
const WIDE = profileOf({
  rTRC: curve,
  gTRC: curve,
  bTRC: curve,
  rXYZ: xyz(0.60974, 0.31111, 0.01947),
  gXYZ: xyz(0.20528, 0.62567, 0.06087),
  bXYZ: xyz(0.14919, 0.06322, 0.74457),
});
const inParts = (profile: Buffer) => [
  segment(0xe2, 'ICC_PROFILE\0', Buffer.of(2, 2), profile.subarray(100)),
  segment(0xe2, 'ICC_PROFILE\0', Buffer.of(1, 2), profile.subarray(0, 100)),
];
const iccp = (profile: Buffer) => pngWith('iCCP', Buffer.concat([Buffer.from('a\0\0'), deflateSync(profile)]));

test.each([
  { kind: 'a JPEG in a wide space', bytes: plainJpeg([160, 80, 40], ...inParts(WIDE)), colour: [182, 79, 31] },
  { kind: 'a PNG in a wide space', bytes: iccp(WIDE), colour: [182, 79, 31] },
  { kind: 'a PNG whose profile is cut short', bytes: iccp(WIDE.subarray(0, 150)), colour: [160, 80, 40] },
  { kind: 'a PNG of linear light', bytes: pngWith('gAMA', numbers(100_000)), colour: [208, 152, 110] },
  // What the encoder stores for white is 255, 128 and 128, which this segment declares to be red, green and blue.
  {
    kind: 'a JPEG coded in RGB',
    bytes: plainJpeg([255, 255, 255], segment(0xee, 'Adobe', Buffer.of(0, 100, 0, 0, 0, 0, 0))),
    colour: [255, 128, 128],
  },
])('$kind has its true colours', ({ bytes, colour }) => {
  expect([...read(bytes).rgba.subarray(-4, -1)]).toEqual(colour.map((channel) => expect.closeTo(channel, -0.7)));
});

test('a PNG is turned as its EXIF says', () => {
  const { width, rgba } = read(pngWith('eXIf', Buffer.from('49492a00080000000100120103000100000008000000', 'hex')));
  expect([width, rgba[0], rgba[4]]).toEqual([1, 160, 128]);
});

test.each([
  { advice: /CMYK.*Save it in RGB/, bytes: plainJpeg([0, 0, 0], segment(0xc0, Buffer.of(8, 0, 8, 0, 8, 4))) },
  { advice: /Convert it to sRGB/, bytes: iccp(profileOf({ A2B0: curve })) },
  { advice: /Convert it to sRGB/, bytes: pngWith('cICP', Buffer.of(9, 16, 0, 1)) },
  {
    advice: /interlacing turned off/,
    bytes: pngWith('IHDR', Buffer.concat([numbers(2, 1), Buffer.of(4, 3, 0, 0, 1)])),
  },
  { advice: /over the limit/, bytes: pngWith('IHDR', Buffer.concat([numbers(9000, 9000), Buffer.of(8, 2, 0, 0, 0)])) },
])('a picture that would not print truly is refused with $advice', ({ advice, bytes }) => {
  expect(readImage('a', bytes)).toMatchObject({ ok: false, error: { message: expect.stringMatching(advice) } });
});
