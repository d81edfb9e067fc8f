import type { Layer, Text } from '../../layout/page.ts';
import { line } from '../../layout/text.ts';
import type { Face } from '../../layout/type/faces.ts';
import { tidy } from '../../layout/type/lines.ts';
import { bottomOf } from '../../layout/cover-sheet.ts';
import type { Canvas } from './drawing.ts';

/** In points. The thinnest spine on which KDP allows text has room for capitals of this size. */
const SMALLEST = 5;
/** Under this size the spine is set in capitals, which have no descenders and so can be larger. */
const SMALLEST_MIXED_CASE = 10;

/** The title, the volume and the author, read from the top down. Nothing if the spine is too narrow for type. */
export function drawSpine(canvas: Canvas, bottom = bottomOf(canvas.sheet.safe.spine)): Layer[] {
  const { sheet, content, palette, unit, type } = canvas;
  const safe = sheet.safe.spine;
  const ends = 18 * unit;
  const length = bottom - safe.y - 2 * ends;
  const isNarrow = safe.width < SMALLEST_MIXED_CASE * 1.1;
  const largest = Math.min(safe.width * (isNarrow ? 1.4 : 0.9), 24 * unit);

  /** A text as large as fits, with its ink in the middle of the spine. */
  const set = (
    words: string,
    face: Face,
    ink: string,
    share: number,
    from: number,
    to: number,
    align?: 'right',
  ): { marks: Text[]; width: number } => {
    const text = tidy(isNarrow ? content.inCapitals(words) : words).slice(0, 300);
    const runs = type.shape(text, face);
    const [top, foot] = [Math.max(...runs.map((run) => run.ink.maxY)), Math.min(...runs.map((run) => run.ink.minY))];
    const deepest = (safe.width - 0.05) / (top - foot);
    if (!text || deepest < SMALLEST) return { marks: [], width: 0 };
    const tracking = isNarrow ? 0.12 : 0;
    const longest = (to - from - 1) / type.widthOf(text, { face, size: 1, tracking });
    const size = Math.max(SMALLEST, Math.min(Math.max(largest * share, 8), deepest, longest));
    const style = { face, size, leading: size, ink, tracking };
    const marks = line(canvas, text, style, { x: from, width: to - from, align }, ((top + foot) / 2) * size);
    return {
      marks: marks.map((mark) => ({ ...mark, over: palette.background })),
      width: Math.min(to - from, type.widthOf(text, style)),
    };
  };
  const author = set(content.author, 'bold', palette.text, 0.68, length * 0.68, length, 'right');
  const end = length - author.width - ends;
  const title = set(content.spineTitle, 'display', palette.text, 1, 0, end - (content.volume ? length * 0.16 : 0));
  const volume = set(content.volume, 'bold', palette.accent, 0.68, title.width + ends * 0.7, end);
  const marks = [title, volume, author].flatMap((part) => part.marks);
  return title.marks.length === 0 ? [] : [{ x: safe.x + safe.width / 2, y: safe.y + ends, scale: 1, angle: 90, marks }];
}
