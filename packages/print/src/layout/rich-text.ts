import type { Span } from '../input/assets/markdown.ts';
import { breakLine, shown, type Style } from './type/lines.ts';
import type { Typesetter } from './type/typesetter.ts';
import type { Text } from './page.ts';

/** Wraps text in several faces. Each line is given as marks that start at 0, on a baseline of 0. */
export function wrapSpans(type: Typesetter, spans: readonly Span[], style: Style, width: number): Text[][] {
  const { size, ink = 1 } = style;
  const cleaned = spans.map(({ text }) =>
    text.normalize('NFC').replace(/(?:(?!\n)[\p{Cc}\p{Cs}\u2028\u2029 ])+/gu, ' '),
  );
  const whole = cleaned.join('');
  const faces = cleaned.flatMap((text, index) => new Array<Span['face']>(text.length).fill(spans[index].face));

  /** A line that starts at `from` in the whole text. It may end in a hyphen that the text lacks. */
  const set = (from: number, line: string): { marks: Text[]; width: number } => {
    const marks: Text[] = [];
    let x = 0;
    for (let start = 0, end = 1; start < line.length; end++) {
      const face = faces[from + start];
      if (end < line.length && (faces[from + end] ?? face) === face) continue;
      const text = shown(line.slice(start, end));
      marks.push({ kind: 'text', x, y: 0, text, face, size, tracking: 0, ink });
      x += type.widthOf(text, { face, size });
      start = end;
    }
    return { marks, width: x };
  };

  return [...whole.matchAll(/[^\n ](?:[^\n]*[^\n ])?/g)].flatMap(({ 0: text, index }) => {
    const lines: Text[][] = [];
    for (let rest = text; rest;) {
      const from = index + text.length - rest.length;
      const { length, hyphen } = breakLine(type, rest, (line) => set(from, line).width <= width);
      const ending = hyphen && length < rest.length ? '-' : '';
      lines.push(set(from, rest.slice(0, length) + ending).marks);
      rest = rest.slice(length).trimStart();
    }
    return lines;
  });
}
