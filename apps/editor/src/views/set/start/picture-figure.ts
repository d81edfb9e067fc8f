import { LIMITS, type Result } from '@hashi-kit/engine/rules';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { Figure } from './stencils.ts';

/** A picture is judged at this many pixels a side. */
const SIDE = 96;
/** How far a colour is from the background's, summed over its four channels, before it counts as ink. */
const INK = 160;

/** The part of a picture that differs from its corner, which is taken for the background. */
export async function readFigure(file: File): Promise<Result<Figure>> {
  if (file.size > LIMITS.fileBytes) return fail('file-too-large', `${file.name} is over the limit of 50 MB.`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const paper = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d')!;
    const scale = SIDE / Math.max(image.width, image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    paper.drawImage(image, 0, 0, SIDE, SIDE);
    const { data } = paper.getImageData(0, 0, SIDE, SIDE);
    return ok((x, y) => {
      const col = Math.floor((((x * SIDE) / width + 1) / 2) * SIDE);
      const row = Math.floor((((y * SIDE) / height + 1) / 2) * SIDE);
      if (Math.min(row, col) < 0 || Math.max(row, col) >= SIDE) return false;
      const pixel = data.subarray((row * SIDE + col) * 4).subarray(0, 4);
      return pixel.reduce((distance, value, channel) => distance + Math.abs(value - data[channel]), 0) > INK;
    });
  } catch {
    return fail('bad-picture', `${file.name} is not a picture that this browser can read.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
