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
