import type { Layer } from '../plan/page.ts';
import { SMALLEST_TYPE } from '../settings/printers.ts';
import { type Canvas, letter, type Lettering } from './drawing.ts';

/** From the top of an accent to the foot of a descender, in ems, with the capitals in the middle. */
const TYPE_DEPTH = 1.3;

/** The title, the volume and the author, read from the top down. Nothing if the spine is too narrow for type. */
export function drawSpine(canvas: Canvas): Layer[] {
  const { sheet, content, palette, unit } = canvas;
  const safe = sheet.safe.spine;
  const size = Math.min(safe.width / TYPE_DEPTH, 24 * unit);
  if (size < SMALLEST_TYPE) return [];
  const ends = 18 * unit;
  const length = safe.height - 2 * ends;
  const set = (
    text: string,
    from: number,
    to: number,
    style: Pick<Lettering, 'face' | 'size' | 'ink' | 'align'>,
  ): ReturnType<typeof letter> =>
    letter(
      canvas,
      text,
      { ...style, over: palette.background, anchor: 0.5 },
      { x: from, y: -style.size / 2, width: to - from, height: style.size },
    );
  const small = Math.max(SMALLEST_TYPE, size * 0.68);
  const author = set(content.author, length * 0.65, length, {
    face: 'bold',
    size: small,
    ink: palette.text,
    align: 'right',
  });
  const end = length - author.width - 2 * size;
  const title = set(content.title, 0, end - (content.volume ? 6.5 * small : 0), {
    face: 'display',
    size,
    ink: palette.text,
  });
  const volume = set(content.volume, title.width + small, end, { face: 'bold', size: small, ink: palette.accent });
  return [
    {
      x: safe.x + safe.width / 2,
      y: safe.y + ends,
      scale: 1,
      angle: 90,
      marks: [title, volume, author].flatMap(({ marks }) => marks),
    },
  ];
}
