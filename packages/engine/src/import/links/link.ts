import { withoutLabels } from '../../formats/editor-link.ts';
import { quote } from '../../formats/quote.ts';
import type { Format } from '../../formats/reading.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import { locate, normalizeLine, trimSigns } from '../lines.ts';
import type { AddNote } from '../source.ts';
import { readPuzzLink } from './puzzlink.ts';
import { readPzprv3 } from './pzprv3.ts';
import { readBareBody, readGameId, sideOfBody } from './tatham.ts';

/** A puzzle that stands on one line: a code, a game ID or a web address. */
export interface Link {
  readonly format: Format;
  /** Whatever else the line says. */
  readonly label: string;
  readonly read: (note: AddNote) => Result<Puzzle>;
}

type Reader = Omit<Link, 'label'>;

const WORD = /[^\s,;"'`<>()[\]|“”‘’]+/g;
const AROUND_LABEL = ' \t,;:|="\'`<>()[]“”‘’*•-–—';

export function findLink(line: string): Link | undefined {
  const text = unescape(withoutLabels(normalizeLine(line))).replace(/(?<=\d)[X×](?=\d{1,9}:)/, 'x');
  const file = /pzprv3[.\d]*\/[^"'<>)]*/.exec(text);
  if (file) {
    return { format: 'pzprv3', label: '', read: () => locate(readPzprv3(file[0]), { column: file.index + 1 }) };
  }
  const found: { reader: Reader; start: number; end: number }[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const reader = readerOf(word);
    if (reader && found.push({ reader, start: index, end: index + word.length }) > 1) break;
  }
  if (found.length === 0) return bareBodyIn(text);

  const [{ reader, start, end }, second] = found;
  const label = [text.slice(0, start), text.slice(end)].map((part) => trimSigns(part, AROUND_LABEL)).join(' ');
  const read = (note: AddNote): Result<Puzzle> => {
    if (second && text.slice(second.start, second.end) !== text.slice(start, end)) {
      const place = { column: second.start + 1 };
      return fail('ambiguous', 'The line holds more than one puzzle. Put each on a line of its own.', place);
    }
    return locate(reader.read(note), { column: start + 1 });
  };
  return { format: reader.format, label: second ? '' : label.trim(), read };
}

function unescape(text: string): string {
  return text.replace(/%[2-7][\da-f]/gi, (escape) => String.fromCharCode(parseInt(escape.slice(1), 16)));
}

function readerOf(word: string): Reader | undefined {
  const path = /(?:^(?=hashi|bridges)|[?&])(?=[\w-]+\/(?:\d+\/\d|v:))|[?&](?=hashi\w*\/)/.exec(word);
  if (path) return { format: 'puzzlink', read: (note) => readPuzzLink(word, path.index + path[0].length, note) };

  // A size with no "x" needs a body after it, or the time of day would pass for a game ID.
  const id = /(?<=^|[#=])(?:\d+[xiemLd]\d[\dxiemLd]*(?::(?=.)|#(?=\d))|\d+:(?=[1-8a-z]*$)(?=.*[a-z])(?=.*\d))/.exec(
    word,
  );
  if (!id) return undefined;
  const game = /\/puzzles\/\w+\/(\w+)\.html#$/.exec(word.slice(0, id.index))?.[1] ?? 'bridges';
  const [gameId] = word.slice(id.index).split('&', 1);
  const read = (): Result<Puzzle> =>
    game === 'bridges'
      ? locate(readGameId(gameId), { column: id.index + 1 })
      : fail('not-hashi', `This is a link to the game ${quote(game)}, not Bridges.`);
  return { format: /^\d+x\d+:/.test(gameId) ? 'code' : 'tatham', read };
}

/** A word with a digit or two in it is more likely a title, unless it fills a square. */
function bareBodyIn(text: string): Link | undefined {
  const body = trimSigns(text, AROUND_LABEL);
  if (/[^1-8a-z]/.test(body) || !/[a-z]/.test(body)) return undefined;
  const clueRuns = body.split(/\d+/, 5).length - 1;
  if (clueRuns < (Number.isInteger(sideOfBody(body)) ? 2 : 4)) return undefined;
  const column = text.indexOf(body) + 1;
  return { format: 'tatham', label: '', read: (note) => locate(readBareBody(body, note), { column }) };
}
