import JsBarcode from 'jsbarcode';
import type { Mark } from '../../layout/page.ts';
import { line } from '../../layout/text.ts';
import { bareIsbn } from '../../input/settings/isbn.ts';
import { block, type Canvas } from './drawing.ts';

/** In points: four dots of a 300 dpi press, which is within 3% of an EAN-13's nominal 0.33 mm. */
const MODULE = 0.96;
/** GS1's nominal height of 22.85 mm, enlarged as the module is. */
const BAR_HEIGHT = 66.5;
/** The guard bars at the ends and in the middle, which are longer than the rest. */
const isGuard = (module: number): boolean => module < 3 || (module >= 45 && module < 50) || module >= 92;

/** An ISBN's EAN-13, in black ink alone on a white box that fills the barcode area. */
export function drawBarcode(canvas: Canvas, digits: string, typed: string): Mark[] {
  const box = canvas.sheet.barcode;
  const target: { encodings?: { data: string }[] } = {};
  JsBarcode(target, digits, { format: 'EAN13', flat: true });
  const bars = target.encodings!.map(({ data }) => data).join('');
  const guards = [...bars].map((bar, module) => (isGuard(module) ? bar : '0')).join('');
  const width = bars.length * MODULE;
  const [x, y] = [box.x + (box.width - width) / 2 + 2, box.y + 10.5];
  const style = { face: 'sans', size: 7, leading: 7 } as const;
  const under = (text: string, module: number, modules: number): Mark[] =>
    line(
      canvas,
      text,
      { ...style, tracking: 0.26 },
      { x: x + module * MODULE, width: modules * MODULE, align: 'centre' },
      y + BAR_HEIGHT + 6.4,
    );
  // The user's hyphens are kept, since where they go depends on the publisher's range.
  const isbn = bareIsbn(typed).replace(/[\s\p{Dash}]+/gu, '-');
  return [
    block(box, 0),
    ...line(
      canvas,
      `ISBN ${isbn.replaceAll('-', '') === digits ? isbn : digits}`,
      style,
      { ...box, align: 'centre' },
      y - 2.2,
    ),
    { kind: 'modules', x, y, width, height: BAR_HEIGHT, rows: [bars] },
    { kind: 'modules', x, y: y + BAR_HEIGHT - 1, width, height: 5.8, rows: [guards] },
    ...under(digits[0], -11, 10),
    ...under(digits.slice(1, 7), 3, 42),
    ...under(digits.slice(7), 50, 42),
  ];
}
