import { LIMITS, refuseSize } from '../rules/limits.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { type ListedIsland, placeIslands } from './island-list.ts';
import { type Place, placeFinder } from './lines.ts';
import { type Item, named, type Source, sourceOf } from './source.ts';

interface Tag {
  /** In lower case, without its namespace, and after a `/` if it closes an element. */
  readonly name: string;
  readonly text: string;
  readonly place: Required<Place>;
}

/** Opens Conceptis's XML: `<Island Number X Y/>` elements in a `<Hashi_Puzzle Width Height>`. */
export function openConceptis(text: string): Result<Source> {
  const source = sourceOf('conceptis', itemsOf(text));
  if (source.ok && source.value.items.length === 0) {
    return fail('no-puzzle', 'This is XML or HTML with no <Hashi_Puzzle> element.');
  }
  return source;
}

function* itemsOf(text: string): Generator<Item> {
  let open: { root: Tag; islands: Tag[] } | undefined;
  const unclosed = ({ place }: Tag): Item => ({
    line: place.line,
    read: () => fail('bad-xml', 'This <Hashi_Puzzle> is never closed: the file may have been cut short.', place),
  });
  for (const tag of tagsOf(text)) {
    if (tag.name === 'hashi_puzzle') {
      if (open) yield unclosed(open.root);
      open = { root: tag, islands: [] };
    } else if (open && tag.name === 'island' && open.islands.length <= LIMITS.islands) {
      open.islands.push(tag);
    } else if (open && tag.name === '/hashi_puzzle') {
      const { root, islands } = open;
      yield { line: root.place.line, read: () => named(readPuzzle(root, islands)) };
      open = undefined;
    }
  }
  if (open) yield unclosed(open.root);
}

function* tagsOf(text: string): Generator<Tag> {
  const placeOf = placeFinder(text);
  const pattern = /<!--|<(\/?)(?:\w{1,40}:)?(hashi_puzzle|island)(?![\w-])[^<]*/gi;
  for (let match; (match = pattern.exec(text));) {
    const [whole, slash, name] = match;
    if (name) yield { name: slash + name.toLowerCase(), text: whole, place: placeOf(match.index) };
    else pattern.lastIndex = text.indexOf('-->', match.index) + 1 || text.length;
  }
}

function readPuzzle(root: Tag, tags: readonly Tag[]): Result<Puzzle> {
  const size = numbersOf(root, ['Width', 'Height']);
  if (!size.ok) return size;
  const [width, height] = size.value;
  const islands: ListedIsland[] = [];
  for (const tag of tags) {
    const numbers = numbersOf(tag, ['X', 'Y', 'Number']);
    if (!numbers.ok) return numbers;
    const [col, row, clue] = numbers.value;
    islands.push({ row, col, clue, place: tag.place });
  }
  return refuseSize(width, height) ?? placeIslands({ width, height }, islands);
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
