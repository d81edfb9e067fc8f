// Where a puzzle's QR code leads. An address with no slots is taken for a page that `hashi embed` or the editor made of
// the book's puzzles, which finds one by its date or, in a collection with no dates, by its name.
import { type Entry, writeCode } from '@hashi-kit/engine';
import type { Numbered } from '../input/puzzles/puzzle.ts';
import type { Settings } from '../input/settings/settings.ts';
import { ownNameOf } from './wording.ts';

type Links = Settings['links'];

export function isExportedPage(qr: string | undefined): boolean {
  return qr !== undefined && !qr.includes('{');
}

/**
 * The names by which an exported page is to find the puzzles, or nothing if their own dates or names tell them apart.
 * A name that was given before stays, since its code may be in print.
 */
export function linksFor(pieces: readonly Numbered[], before: Links = {}): Links {
  const codes = pieces.map(({ puzzle }) => writeCode(puzzle));
  const isDated = pieces.some(({ date }) => date);
  const labels = new Set(pieces.map(({ date, name }) => (isDated ? date : name?.trim() && name)).filter(Boolean));
  const kept = codes.flatMap((code) => before[code] ?? []);
  if (kept.length < pieces.length && (labels.size === pieces.length || pieces.length === 1)) return undefined;

  const taken = new Set(kept);
  const freeName = (piece: Numbered): string => {
    let name = ownNameOf(piece).trim() || `No. ${piece.number}`;
    while (taken.has(name)) name += ` (${piece.number})`;
    taken.add(name);
    return name;
  };
  return Object.fromEntries(pieces.map((piece, index) => [codes[index], before[codes[index]] ?? freeName(piece)]));
}

/** A puzzle as it is saved for an exported page. One with no name takes its number in the book. */
export function entryOf({ puzzle, name, author, date, extra, number }: Numbered, links: Links): Entry {
  if (links) return { puzzle, name: links[writeCode(puzzle)], author, extra };
  return { puzzle, name: name?.trim() ? name : `No. ${number}`, author, date, extra };
}

export function addressOf({ qr = '', links }: Settings, piece: Numbered): string {
  const { puzzle, name = '', date = '' } = entryOf(piece, links);
  // Half of a surrogate pair cannot be encoded.
  const escaped = (text: string): string => encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd'));
  if (isExportedPage(qr)) {
    const [, page, query, fragment] = /^([^?#]*)\??([^#]*)(.*)$/.exec(qr)!;
    const others = query.split('&').filter((field) => field && !field.startsWith('date='));
    return `${page}?${[...others, `date=${escaped(date || name)}`].join('&')}${fragment}`;
  }
  const values: Record<string, string> = {
    number: String(piece.number),
    name: escaped(name),
    date,
    code: writeCode(puzzle),
  };
  return qr.replace(/\{(\w+)\}/g, (_, slot: string) => values[slot]);
}
