// Links to Penpa+, a drawing program for any kind of puzzle. A link holds what is drawn, and need not name the rules.
import { strToU8 } from 'fflate/browser';
import type { Entry } from '../../formats/entry.ts';
import { isRecord, parseJson } from '../../formats/json.ts';
import { quote } from '../../formats/quote.ts';
import { refuseSize } from '../../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { inflateWithin } from '../inflate.ts';
import type { AddNote } from '../source.ts';

/** Every runtime has it, but the language's own library does not declare it. */
declare function atob(base64: string): string;

/** Ten times what the largest board needs. */
const MOST_BYTES = 5_000_000;
const LINES = { settings: 0, margins: 1, drawing: 3, tags: 17 };
/** Penpa+ numbers its cells as if there were two more on every side. */
const BORDER = 2;
/** The styles of a number that draw a circle round it. */
const CIRCLED = [6, 7, 11];
/** The layers that say nothing about the puzzle: the editing history, and rubbed-out lines of the grid. */
const HARMLESS_LAYER = /^(z[RU84]|command_\w+|deletelineE)$/;

const DAMAGED = fail('bad-link', 'This Penpa+ link is damaged or cut short. Copy the whole of it again.');

/** Reads the value of a link's `p=`. */
export function readPenpa(data: string, note: AddNote): Result<Entry> {
  const text = unpack(data);
  if (!text.ok) return text;
  if (/^\d/.test(text.value)) {
    return fail('unsupported-version', 'This link is from an early Penpa. Open it in Penpa+, and share it again.');
  }
  const lines = text.value.split('\n', LINES.tags + 1);
  const settings = spellOut(lines[LINES.settings]).split(',', 17);
  const [margins, drawing, tags] = [LINES.margins, LINES.drawing, LINES.tags].map((line) => jsonOf(lines[line]));
  if (!Array.isArray(margins) || !isRecord(drawing)) return DAMAGED;
  const [kind, columns, rows, , turn, ...mirrors] = settings;
  if (kind !== 'square') return fail('not-hashi', `This Penpa+ grid is ${quote(kind)}, and Hashi needs "square".`);
  const genres = Array.isArray(tags) ? tags.filter((tag) => typeof tag === 'string') : [];
  const isTagged = genres.some((genre) => /hashi/i.test(genre));
  if (!isTagged && genres.length > 0) return fail('not-hashi', `This is a ${quote(genres[0])} puzzle, not Hashi.`);

  const marks = marksOf(drawing);
  if (!marks.ok) return marks;
  const puzzle = puzzleOf(marks.value, Number(columns), Number(rows), margins.map(Number));
  if (!puzzle.ok) return puzzle;
  // Many other kinds of puzzle are only numbers, or only circles.
  if (!isTagged && ![...marks.value.values()].some(({ clue, isCircled }) => clue && isCircled)) {
    note('The Penpa+ link is not tagged as Hashi and has no circled clues, but it was read as Hashi.');
  }
  if (Number(turn) % 360 || mirrors.slice(0, 2).includes('-1')) {
    note('Penpa+ shows this puzzle turned or mirrored. It was read the way that it was first drawn.');
  }
  const [name, author] = [settings[15], settings[16]].map((field = '') =>
    field
      .replace(/^(Title|Author):/, '')
      .replaceAll('%2C', ',')
      .trim(),
  );
  return ok({ puzzle: puzzle.value, ...(name && { name }), ...(author && { author }) });
}

function unpack(data: string): Result<string> {
  try {
    const text = inflateWithin(strToU8(atob(data.replace(/=+$/, '')), true), MOST_BYTES);
    if (text !== undefined) return ok(text);
    return fail('file-too-large', `The Penpa+ link unpacks to over the limit of ${MOST_BYTES / 1e6} MB.`);
  } catch {
    return DAMAGED;
  }
}

/** Penpa+ shortens each of its usual keys to `z` and a character. Those that we need no word for keep that as their name. */
function spellOut(line: string): string {
  const words: Record<string, string> = { zZ: 'z', zO: 'null', zN: '"number"', zY: '"symbol"', zS: '"surface"' };
  return line.replace(/z\w/g, (short) => words[short] ?? `"${short}"`);
}

function jsonOf(line = ''): unknown {
  const json = parseJson(spellOut(line));
  return json.ok ? json.value : undefined;
}

interface Mark {
  readonly clue: number | null;
  readonly isCircled: boolean;
}

/** The islands by the index of their cell. */
function marksOf({ number, symbol, surface, ...layers }: Record<string, unknown>): Result<Map<number, Mark>> {
  const notHashi = fail('not-hashi', 'This Penpa+ puzzle has more in it than numbers and circles, so it is not Hashi.');
  const isDrawnOn = ([name, layer]: [string, unknown]): boolean =>
    !HARMLESS_LAYER.test(name) && membersOf(layer).length > 0;
  if (Object.entries(layers).some(isDrawnOn)) return notHashi;

  const marks = new Map<number, Mark>();
  for (const [index, [style, shape]] of membersOf(symbol)) {
    // Style 2 is a black disc.
    if (!/^circle_[LM]$/.test(String(shape)) || style === 2) return notHashi;
    marks.set(index, { clue: null, isCircled: true });
  }
  for (const [index, [value, style]] of membersOf(number)) {
    const text = String(value).trim();
    const isCircled = marks.has(index) || CIRCLED.includes(Number(style));
    if (!/^(\d*|\?)$/.test(text)) return notHashi;
    if (text || (isCircled && value !== ''))
      marks.set(index, { clue: /\d/.test(text) ? Number(text) : null, isCircled });
  }
  // Some setters shade each island's own cell.
  if (membersOf(surface).some(([index]) => !marks.has(index))) return notHashi;
  return marks.size > 0 ? ok(marks) : fail('no-puzzle', 'There are no islands in this Penpa+ link.');
}

/** What is drawn on a layer. Penpa+ leaves a null where something was rubbed out. */
function membersOf(layer: unknown): [index: number, fields: unknown[]][] {
  const members = typeof layer === 'object' && layer !== null ? Object.entries(layer) : [];
  const isPlain = (field: unknown): boolean => typeof field !== 'object';
  return members
    .filter(([, member]) => member !== null && !(Array.isArray(member) && member.length === 0))
    .map(([index, member]) => [Number(index), Array.isArray(member) && member.every(isPlain) ? member : []]);
}

function puzzleOf(marks: Map<number, Mark>, columns: number, rows: number, margins: number[]): Result<Puzzle> {
  const [top, bottom, left, right] = margins;
  const [width, height] = [columns - left - right, rows - top - bottom];
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;
  const stride = columns + 2 * BORDER;
  const islands = Array.from(marks, ([index, { clue }]): Island => {
    return { row: Math.floor(index / stride) - BORDER - top, col: (index % stride) - BORDER - left, clue };
  });
  if (islands.some(({ row, col }) => row < 0 || col < 0 || row >= height || col >= width)) {
    return fail('not-hashi', 'This Penpa+ puzzle has clues outside its grid or on its lines, so it is not Hashi.');
  }
  return createPuzzle(width, height, islands);
}
