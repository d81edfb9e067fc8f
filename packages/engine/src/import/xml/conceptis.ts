import { LIMITS, refuseSize } from '../../rules/limits.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { type ListedIsland, placeIslands } from '../island-list.ts';
import { locate, positionFinder, type TextPosition } from '../lines.ts';
import { asEntry, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';

interface Tag {
  /** In lower case, without its namespace, and after a `/` if it closes an element. */
  readonly name: string;
  readonly text: string;
  readonly start: number;
  readonly place: Required<TextPosition>;
}

/** Opens Conceptis's XML: `<Island Number X Y/>` elements in a `<Hashi_Puzzle Width Height>`. */
export function openConceptis(text: string): Result<PuzzleSource> {
  const source = sourceOf('conceptis', itemsOf(text));
  if (source.ok && source.value.items.length === 0) {
    return fail('no-puzzle', 'This is XML or HTML with no <Hashi_Puzzle> element.');
  }
  return source;
}

function* itemsOf(text: string): Generator<PendingEntry> {
  let root: Tag | undefined;
  const unclosed = ({ place }: Tag): PendingEntry => ({
    line: place.line,
    read: () => fail('bad-xml', 'This <Hashi_Puzzle> is never closed: the file may have been cut short.', place),
  });
  for (const tag of tagsOf(text)) {
    if (tag.name === 'hashi_puzzle') {
      if (root) yield unclosed(root);
      root = tag;
    } else if (root && tag.name === '/hashi_puzzle') {
      const { start, place } = root;
      yield { line: place.line, read: () => asEntry(locate(readPuzzle(text.slice(start, tag.start)), place)) };
      root = undefined;
    }
  }
  if (root) yield unclosed(root);
}

function* tagsOf(text: string): Generator<Tag> {
  const positionOf = positionFinder(text);
  const pattern = /<!--|<(\/?)(?:\w{1,40}:)?(hashi_puzzle|island)(?![\w-])[^<]*/gi;
  for (let match; (match = pattern.exec(text));) {
    const [whole, slash, name] = match;
    if (name)
      yield { name: slash + name.toLowerCase(), text: whole, start: match.index, place: positionOf(match.index) };
    else pattern.lastIndex = text.indexOf('-->', match.index) + 1 || text.length;
  }
}

function readPuzzle(element: string): Result<Puzzle> {
  const tags = tagsOf(element);
  const size = numbersOf(tags.next().value as Tag, ['Width', 'Height']);
  if (!size.ok) return size;
  const [width, height] = size.value;
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;
  const islands: ListedIsland[] = [];
  for (const tag of tags) {
    if (tag.name !== 'island') continue;
    const numbers = numbersOf(tag, ['X', 'Y', 'Number']);
    if (!numbers.ok) return numbers;
    const [col, row, clue] = numbers.value;
    if (islands.push({ row, col, clue, place: tag.place }) > LIMITS.islands) break;
  }
  return placeIslands({ width, height }, islands);
}

function numbersOf({ text, place }: Tag, names: readonly string[]): Result<number[]> {
  const attributes = new Map<string, string>();
  for (const [, name, , value] of text.matchAll(/\s(\w+)\s*=\s*(["'])(.*?)\2/gs)) {
    attributes.set(name.toLowerCase(), value.trim());
  }
  const values = names.map((name) => attributes.get(name.toLowerCase()) ?? '');
  const missing = names.find((_, index) => !/^-?\d+$/.test(values[index]));
  return missing
    ? fail('bad-xml', `This element needs a whole number as its ${missing}.`, place)
    : ok(values.map(Number));
}
