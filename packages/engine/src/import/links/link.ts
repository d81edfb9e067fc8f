import { withoutLabels } from '../../formats/editor-link.ts';
import type { Entry } from '../../formats/entry.ts';
import { quote } from '../../formats/quote.ts';
import type { Format } from '../../formats/reading.ts';
import { fail, type Result } from '../../rules/result.ts';
import { locate, normalizeLine, trimAny } from '../lines.ts';
import { type AddNote, asEntry } from '../source.ts';
import { readPenpa } from './penpa.ts';
import { readPuzzLink, refuseGenre } from './puzzlink.ts';
import { readPencilBox, readPzprv3 } from './pzprv3.ts';
import { readBareBody, readGameId, sideOfBody } from './tatham.ts';

/** A puzzle that stands on one line: a code, a game ID or a web address. */
export interface Link {
  readonly format: Format;
  /** Whatever else the line says. */
  readonly label: string;
  readonly read: (note: AddNote) => Result<Entry>;
}

type Reader = Omit<Link, 'label'>;

const WORD = /[^\s,;"'`<>()[\]|“”‘’]+/g;
/** Punctuation and Markdown that cling to a link. A full stop is not among them, as it may be an island. */
const AROUND_LINK = '!?:*。、';
const AROUND_LABEL = ' \t,;:|="\'`<>()[]“”‘’*•-–—';

export function findLink(line: string): Link | undefined {
  const text = unescape(withoutLabels(normalizeLine(line))).replace(/(\d)[X×](?=\d{1,9}:)/, '$1x');
  const file = /pzprv3[.\d]*\/[^"'<>)]*/.exec(text);
  if (file) {
    return {
      format: 'pzprv3',
      label: '',
      read: () => asEntry(locate(readPzprv3(file[0]), { column: file.index + 1 })),
    };
  }
  const found: { reader: Reader; start: number; end: number }[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const link = trimAny(word, AROUND_LINK);
    const reader = readerOf(link, index > 0);
    const start = index + word.indexOf(link);
    if (reader && found.push({ reader, start, end: start + link.length }) > 1) break;
  }
  if (found.length === 0) return bareBodyIn(text);

  const [{ reader, start, end }, second] = found;
  const label = [text.slice(0, start), text.slice(end)]
    .map((part) => trimAny(part, AROUND_LABEL))
    .filter((part) => !/^[.!?。]*$/.test(part))
    .join(' ');
  const read = (note: AddNote): Result<Entry> => {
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

function readerOf(word: string, isInSentence: boolean): Reader | undefined {
  const unstopped = trimAny(word, '.');
  const penpa = /[#?&]m=(?:edit|solve)&p=(?!http)([^&#]*)/.exec(unstopped);
  if (penpa) return { format: 'penpa', read: (note) => readPenpa(penpa[1], note) };

  const kanpen = /(?:^|\/)(\w+)\.html\?problem=/.exec(word);
  if (kanpen) {
    const start = kanpen.index + kanpen[0].length;
    const read = (): Result<Entry> =>
      refuseGenre(kanpen[1]) ??
      asEntry(locate(readPencilBox(word.slice(start).split(/[&#]/, 1)[0]), { column: start + 1 }));
    return { format: 'pencilbox', read };
  }

  const path = /(?:^(?=hashi|bridges)|[?&])(?=[\w-]+\/(?:\d+\/\d|v:))|[?&](?=hashi\w*\/)/.exec(word);
  if (path) {
    const start = path.index + path[0].length;
    return { format: 'puzzlink', read: (note) => asEntry(readPuzzLink(word, start, isInSentence, note)) };
  }
  return gameIdReaderOf(word.slice(0, word.indexOf(unstopped) + unstopped.length));
}

function gameIdReaderOf(word: string): Reader | undefined {
  // A size with no "x" needs a body after it, or the time of day would pass for a game ID.
  const id = /(^|[#=])(?:\d+[xiemLd]\d[\dxiemLd]*(?::(?=.)|#(?=\d))|\d+:(?=[1-8a-z]*$)(?=.*[a-z])(?=.*\d))/.exec(word);
  if (!id) return undefined;
  const start = id.index + id[1].length;
  const game = /\/puzzles\/\w+\/(\w+)\.html#$/.exec(word.slice(0, start))?.[1] ?? 'bridges';
  const [gameId] = word.slice(start).split('&', 1);
  const read = (): Result<Entry> =>
    game === 'bridges'
      ? asEntry(locate(readGameId(gameId), { column: start + 1 }))
      : fail('not-hashi', `This is a link to the game ${quote(game)}, not Bridges.`);
  return { format: /^\d+x\d+:/.test(gameId) ? 'code' : 'tatham', read };
}

/** A word with a digit or two in it is more likely a title, unless it fills a square. */
function bareBodyIn(text: string): Link | undefined {
  const body = trimAny(text, AROUND_LABEL);
  if (/[^1-8a-z]/.test(body) || !/[a-z]/.test(body)) return undefined;
  const clueRuns = body.split(/\d+/, 5).length - 1;
  if (clueRuns < (Number.isInteger(sideOfBody(body)) ? 2 : 4)) return undefined;
  const column = text.indexOf(body) + 1;
  return { format: 'tatham', label: '', read: (note) => asEntry(locate(readBareBody(body, note), { column })) };
}
