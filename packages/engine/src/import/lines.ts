import { fail, type Problem, type Result } from '../rules/result.ts';

export type TextPosition = Pick<Problem, 'line' | 'column'>;

/** Room for the largest board with its play state, in a link with every character escaped. */
export const LONGEST_LINE = 1_000_000;

const [TAB, LINE_END, SPACE] = [9, 10, 32];

export interface TextLine {
  readonly text: string;
  /** Counting from 1. */
  readonly number: number;
  /** Its offset in the whole text. */
  readonly start: number;
}

/** The lines from `first` to `last`, or all of them. One at a time, because a file can have tens of millions. */
export function* linesOf(text: string, first?: TextLine, last?: TextLine): Generator<TextLine> {
  let start = first?.start ?? 0;
  for (let number = first?.number ?? 1; start < text.length && number <= (last?.number ?? Infinity); number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { text: text.slice(start, end), number, start };
    start = end + 1;
  }
}

/** The lines that are not blank. It passes over millions of blank ones in a moment. */
export function* filledLinesOf(text: string): Generator<TextLine> {
  for (let at = 0, start = 0, number = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === LINE_END) {
      start = at + 1;
      number++;
    } else if (code !== SPACE && code !== TAB) {
      const found = text.indexOf('\n', at);
      const line = text.slice(start, found < 0 ? undefined : found);
      at = start + line.length - 1;
      if (!isBlank(line)) yield { text: line, number, start };
    }
  }
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** A spreadsheet's error value, such as `#REF!`, is no comment: its row must not vanish. */
export function isComment(text: string): boolean {
  return /^\s*(#(?![A-Z/0]{3,7}[!?]|N\/A)|\/\/)/.test(text);
}

/** Finds the places of offsets, which must be asked for in rising order, in one pass over the text. */
export function positionFinder(text: string): (offset: number) => Required<TextPosition> {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) {
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
}

/** Moves the failure in a piece of text to where that piece starts in the whole. */
export function locate<T>(result: Result<T>, { line = 1, column = 1 }: TextPosition): Result<T> {
  if (result.ok) return result;
  const { error } = result;
  const below = (error.line ?? 1) - 1;
  const shifted = error.column === undefined ? {} : { column: error.column + (below === 0 ? column - 1 : 0) };
  return { ok: false, error: { ...error, line: line + below, ...shifted } };
}

/** A position inside one cell or one JSON string is no position in the file. */
export function withoutPosition<T>(result: Result<T>): Result<T> {
  return result.ok ? result : fail(result.error.code, result.error.message);
}

/** A line, cut to the longest that can matter, with plain characters for full-width ones and without invisible ones. */
export function normalizeLine(text: string): string {
  const line = text.slice(0, LONGEST_LINE);
  return /[^\t -~]/.test(line) ? line.normalize('NFKC').replace(/\p{Cf}/gu, '') : line;
}

/** The text without any of these characters at its ends. A regular expression would take quadratic time. */
export function trimAny(text: string, characters: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && characters.includes(text[start])) start++;
  while (end > start && characters.includes(text[end - 1])) end--;
  return text.slice(start, end);
}
