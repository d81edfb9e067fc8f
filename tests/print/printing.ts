import { inflateSync } from 'node:zlib';
import { type Entry, generate, type Level, type Puzzle, type Result } from '@hashi-kit/engine';
import { type PrintOptions, printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { type PdfPage, readPdf } from '../support/pdf.ts';

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Generated puzzles, the levels taking turns. */
export function entriesOf(count: number, levels: Level[], size: Partial<Puzzle> = {}): Entry[] {
  return Array.from({ length: count }, (_, seed) => ({
    puzzle: valueOf(generate({ level: levels[seed % levels.length], seed, ...size })),
  }));
}

export async function reportOn(entries: Entry[], settings: PrintSettings, options?: PrintOptions) {
  return valueOf(await printPuzzles(entries, settings, options)).report;
}

/** Prints whatever preflight says, and reads the file back. */
export async function printed(entries: Entry[], settings: PrintSettings = {}, options: PrintOptions = {}) {
  const { pdf, report } = valueOf(await printPuzzles(entries, settings, { force: true, ...options }));
  return { bytes: pdf!, report, ...(await readPdf(pdf!)) };
}

/** A file's dictionaries as text, and its streams of drawing operators. */
export function dissect(bytes: Uint8Array) {
  const file = Buffer.from(bytes).toString('latin1');
  const stream = /\nstream\n([^]*?)\nendstream/g;
  const streams = [...file.matchAll(stream)].map(([, data]) =>
    inflateSync(Buffer.from(data, 'latin1')).toString('latin1'),
  );
  return {
    dictionaries: file.replace(stream, ''),
    drawings: streams.filter((text) => / cm\s| c /.test(text) && !text.includes('\0')),
  };
}

/** Pairs of things on a page that print over each other. */
export function collisionsOn({ words, boards, number }: PdfPage) {
  const boxes = [
    ...words.map(({ x, y, width, size, text }) => ({
      name: text,
      left: x,
      right: x + width,
      top: y - size * 0.7,
      bottom: y + size * 0.1,
    })),
    ...boards.map(({ box, cell }) => {
      const air = cell * 0.1;
      return {
        name: 'a board',
        left: box.left + air,
        right: box.right - air,
        top: box.top + air,
        bottom: box.bottom - air,
      };
    }),
  ];
  return boxes.flatMap((a, index) =>
    boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `page ${number}: ${a.name} and ${b.name}`),
  );
}

/** The operators that set a colour, such as `g` for grey and `rg` for RGB, in lower case. */
export function colourOperatorsIn(bytes: Uint8Array) {
  const operators = dissect(bytes)
    .drawings.join('\n')
    .replace(/<[\da-f]*>|\/\w+/g, '');
  return [...new Set(operators.toLowerCase().match(/\b(g|rg|k|cs|scn?|gs|sh)\b/g))].sort();
}
