import { pixelsFor } from '../../input/settings/printers.ts';
import { POINTS_PER_INCH, POINTS_PER_MM } from '../../input/settings/trims.ts';
import { type Cover, inset, rightOf } from '../../layout/cover-sheet.ts';
import type { Box, Mark, Plan } from '../../layout/page.ts';
import { line } from '../../layout/text.ts';
import { block } from './drawing.ts';

const BLEED = '#f6b8b8';
const MARGIN = '#fde9d9';
const SAFE = '#ffffff';
const BARCODE = '#fff0a0';
const FOLD = '#1560bd';

/** A blank cover of the same size, for an artist to draw over, with the bleed, trim, spine, safe areas and barcode marked. */
export function templateOf(cover: Cover): Plan {
  const { width, height, bleed, trim, safe, barcode, pages } = cover.sheet;
  const whole = { x: 0, y: 0, width, height };
  const lengths = (...points: number[]): string => {
    const inUnits = (unit: number, digits: number): string =>
      points.map((length) => Number((length / unit).toFixed(digits))).join(' × ');
    return `${inUnits(POINTS_PER_INCH, 3)} in (${inUnits(POINTS_PER_MM, 1)} mm)`;
  };
  const pixels = (across: number): string => `${pixelsFor(across)} × ${pixelsFor(height)} pixels`;
  const write = (text: string, box: Box, y: number, size = 9): Mark[] =>
    line(cover, text, { face: 'sans', size, leading: size }, { x: box.x, width: box.width, align: 'centre' }, y);
  const caption = (box: Box, title: string, rows: readonly string[]): Mark[] => [
    ...write(title, box, box.y + box.height * 0.3, 22),
    ...rows.flatMap((text, row) => write(text, box, box.y + box.height * 0.3 + 28 + row * 15)),
  ];
  const folds = [trim.spine.x, rightOf(trim.spine)].map((x): Mark => ({
    kind: 'rule',
    x,
    y: 0,
    dx: 0,
    dy: height,
    weight: 0.75,
    ink: FOLD,
    dash: [6, 4],
  }));
  const items: Mark[] = [
    block(whole, BLEED),
    { kind: 'rectangle', ...inset(whole, bleed), radius: 0, weight: 0.75, ink: 1, fill: MARGIN },
    ...Object.values(safe).flatMap((box) => (box.width > 0 ? block(box, SAFE) : [])),
    ...folds,
    { kind: 'rectangle', ...barcode, radius: 0, weight: 0.75, ink: 1, fill: BARCODE },
    ...write('Barcode', barcode, barcode.y + barcode.height / 2 - 3),
    ...write(lengths(barcode.width, barcode.height), barcode, barcode.y + barcode.height / 2 + 11, 7),
    ...caption(safe.back, 'Back', [
      'Red is the bleed, which is cut off. Fill it with your art.',
      'The black line is the trim.',
      'The blue dashes are the spine’s folds.',
      'White is the safe area. Keep all lettering inside it.',
      'Yellow is for the barcode. Put nothing important there.',
      'Hide this template before you save your art.',
    ]),
    ...caption(safe.front, 'Front', [
      `Trim: ${lengths(trim.front.width, trim.front.height)}`,
      `Spine: ${lengths(trim.spine.width)}, for ${pages} pages`,
      `Whole cover: ${lengths(width, height)}`,
      '',
      `Art for the whole wrap: ${pixels(width)}`,
      `Art for the front alone: ${pixels(width - trim.front.x)}`,
    ]),
  ];
  return { width, height, bleed, pages: [{ number: 1, items }] };
}
