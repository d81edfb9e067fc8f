import { counted } from '@hashi-kit/engine/internal/text';
import { type Numbered, ownNumberOf } from '../../input/puzzles/puzzle.ts';
import { addressOf } from '../../layout/links.ts';
import type { Pagination } from '../../layout/pagination.ts';
import { findingOn, identify } from './check-puzzles.ts';
import type { Finding } from './report.ts';

/** QR codes that would not open the puzzle beside them. With `isUnsaved`, they go by names that no file has yet. */
export function checkLinks(pagination: Pagination, today: string, isUnsaved: boolean): Finding[] {
  const { pieces, design } = pagination;
  const { qr, links } = design.settings;
  if (qr === undefined) return [];
  const findings: Finding[] = [];
  const report = (...found: [Finding['code'], Finding['severity'], readonly Numbered[], string]): void => {
    findings.push(findingOn(pagination, ...found));
  };

  if (links) {
    const cause =
      'Not every puzzle has a name or a date of its own, so the QR codes go by names that the book gives them.';
    if (isUnsaved)
      report('unsaved-links', 'fault', [], `${cause} Save the puzzles with those names, and export that collection.`);
    else
      report('qr-link', 'note', [], `${cause} Export the page from the book’s saved puzzles, and from no other file.`);
  }

  const firstAt = new Map<string, Numbered>();
  const [twin, ...moreTwins] = pieces.flatMap((piece) => {
    const address = addressOf(design.settings, piece);
    const first = firstAt.get(address) ?? piece;
    firstAt.set(address, first);
    return first.key === piece.key ? [] : [[first, piece]];
  });
  if (twin) {
    const found = `Puzzles ${twin.map(identify).join(' and ')} have the same QR code`;
    const more = moreTwins.length > 0 ? `, as ${counted(moreTwins.length, 'other pair does', 'other pairs do')}` : '';
    report('qr-link', 'fault', twin, `${found}${more}. Put something in the address that differs, such as {code}.`);
  }

  // A code that holds the puzzle itself cannot lead astray.
  if (qr.includes('{code}')) return findings;
  const renumbered = pieces.find((piece) => (ownNumberOf(piece) ?? piece.number) !== piece.number);
  if (renumbered && qr.includes('{number}')) {
    const found = `The QR code of puzzle ${identify(renumbered)} has its number in the book.`;
    report('qr-link', 'note', [renumbered], `${found} If your site goes by the other, keep the puzzles’ own numbers.`);
  }
  const early = links ? [] : pieces.filter(({ date }) => date && date > today);
  if (early.length > 0) {
    const last = early
      .map(({ date }) => date)
      .sort()
      .at(-1);
    const found = `${counted(early.length, 'QR code leads to a puzzle that is', 'QR codes lead to puzzles that are')} not yet due`;
    report('not-due', 'fault', early, `${found}, and will open another until then. The last is due on ${last}.`);
  }
  return findings;
}
