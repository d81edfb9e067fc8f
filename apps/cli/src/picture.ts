import { type Entry, type Result, solve } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { drawSvg } from '@hashi-kit/scene';
import { layOut } from '@hashi-kit/scene/internal';
import { InvalidArgumentError } from 'commander';
import { renderPng } from './png.ts';

const UNITS_AN_INCH = { mm: 25.4, cm: 2.54, in: 1, pt: 72 } as const;
const SCREEN_DPI = 96;
const PRINT_DPI = 300;
const MOST_PIXELS = 100_000_000;

export interface Length {
  readonly amount: number;
  readonly unit: keyof typeof UNITS_AN_INCH | 'px';
}

export interface PictureOptions {
  readonly solution?: boolean;
  readonly width?: Length;
  readonly dpi?: number;
}

export function parseLength(text: string): Length {
  const [, amount, unit = 'px'] = /^(\d{1,6}(?:\.\d{1,4})?) ?(mm|cm|in|pt|px)?$/.exec(text.toLowerCase()) ?? [];
  if (!(Number(amount) > 0)) throw new InvalidArgumentError('Give a length in mm, cm, in, pt or px, as in 80mm.');
  return { amount: Number(amount), unit: unit as Length['unit'] };
}

export async function drawPicture(
  { puzzle, name }: Entry,
  format: 'svg' | 'png',
  { solution, width, dpi }: PictureOptions,
): Promise<Result<string | Uint8Array>> {
  const solved = solution ? solve(puzzle) : undefined;
  if (solved && solved.verdict !== 'unique') {
    return fail('not-unique', `There is no one solution to draw: the verdict is "${solved.verdict}".`);
  }
  const bridges = solved?.solutions[0];
  // An answer has no grid dots, as in a book's key.
  const look = { bridges, dots: !bridges, title: name || 'Hashi puzzle' };
  if (format === 'svg') return ok(`${drawSvg(puzzle, { ...look, width: width && width.amount + width.unit })}\n`);

  const layout = layOut(puzzle);
  const isPhysical = width !== undefined && width.unit !== 'px';
  const resolution = dpi ?? (isPhysical ? PRINT_DPI : SCREEN_DPI);
  const pixels = Math.max(1, Math.round(pixelsOf(width, layout.width, resolution)));
  const height = Math.ceil((pixels * layout.height) / layout.width);
  if (pixels * height > MOST_PIXELS) {
    const message = `${pixels}×${height} is over the limit of ${MOST_PIXELS / 1e6} million pixels. Lower --width or --dpi.`;
    return fail('picture-too-large', message);
  }
  return ok(await renderPng(drawSvg(puzzle, { ...look, width: pixels }), { width: pixels, dpi: resolution }));
}

/** With no width, the picture keeps the size that it has on a screen. */
function pixelsOf(width: Length | undefined, naturalWidth: number, dpi: number): number {
  if (!width) return (naturalWidth / SCREEN_DPI) * dpi;
  return width.unit === 'px' ? width.amount : (width.amount / UNITS_AN_INCH[width.unit]) * dpi;
}
