// What a saved book, and the volumes before it, can get wrong when it is set again.
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import { counted } from '@hashi-kit/engine/internal/text';
import { puzzlesOf } from '../../input/puzzles/held.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { Misfit } from '../../input/puzzles/recipe.ts';
import { nameVolume } from '../../input/puzzles/volumes.ts';
import { isbnDigits } from '../../input/settings/isbn.ts';
import { PRESETS, spineOf } from '../../input/settings/printers.ts';
import type { Pagination } from '../../layout/pagination.ts';
import { findingOn, identify } from './check-puzzles.ts';
import { describeNumbers } from './describe.ts';
import type { Finding } from './report.ts';

/** In inches. A spine that is out by less is lost in the binding's own tolerance. */
const SPINE_SLACK = 0.02;

export function checkVolumes(pagination: Pagination): Finding[] {
  const { pieces, design } = pagination;
  const { earlier = [], copyright, firstNumber, ownNumbers } = design.settings;
  const isbn = isbnDigits(copyright.isbn ?? '');
  const findings: Finding[] = [];
  const report = (...found: [Finding['code'], Finding['severity'], readonly Numbered[], string]): void => {
    findings.push(findingOn(pagination, ...found));
  };

  for (const other of earlier) {
    const name = nameVolume(other);
    const keys = new Set(puzzlesOf(other.puzzles).map(canonicalKey));
    const repeats = pieces.filter(({ key }) => keys.has(key));
    if (repeats.length > 0) {
      const more = repeats.length > 1 ? `and ${repeats.length - 1} more are` : 'is';
      report(
        'repeat',
        'fault',
        repeats,
        `Puzzle ${identify(repeats[0])} ${more} also in ${name}, perhaps turned or mirrored.`,
      );
    }
    const shared = pieces.filter(({ number }) =>
      other.numbers?.some(([first, last]) => number >= first && number <= last),
    );
    if (shared.length > 0) {
      // Some series start each volume at 1 on purpose.
      const severity = firstNumber === 1 && !ownNumbers ? 'note' : 'fault';
      const found = `Puzzles numbered ${describeNumbers(shared.map(({ number }) => number))} are in ${name} too.`;
      report('numbers', severity, [], `${found} It ends at ${other.numbers!.at(-1)![1]}. Change the first number.`);
    }
    if (isbn && isbn === isbnDigits(other.isbn ?? ''))
      report('isbn-reused', 'fault', [], `The ISBN is that of ${name}. Each book needs one of its own.`);
  }
  return findings;
}

/** A spine's width that was given for another number of pages, or another paper. */
export function checkSpineIsCurrent({ design, drafts }: Pagination, withCover: boolean): Finding[] {
  const { cover, paper, printer } = design.settings;
  const { spine, spineFor } = cover;
  if (spine === undefined || !spineFor || (spineFor.pages === drafts.length && spineFor.paper === paper)) return [];
  const preset = PRESETS[printer];
  const change = Math.abs(spineOf(preset, drafts.length, paper) - spineOf(preset, spineFor.pages, spineFor.paper));
  const found = `The spine of ${spine} in was given for ${spineFor.pages} ${spineFor.paper} pages, and the book now has ${drafts.length} ${paper} ones.`;
  const severity = withCover && change > SPINE_SLACK ? 'fault' : 'note';
  return [{ code: 'spine', severity, message: `${found} Give its width again.`, pages: [] }];
}

export function checkFit(misfits: readonly Misfit[]): Finding[] {
  if (misfits.length === 0) return [];
  const count = misfits.reduce((sum, { places }) => sum + places.length, 0);
  const sizes = new Set(misfits.map(({ batch, size }) => `${batch.level} at ${size.replace('x', ' × ')}`));
  const found = `Boards of another size would now suit the pages: ${[...sizes].join(', ')}.`;
  const offer = `The book keeps its ${counted(count, 'puzzle')} of other sizes unless you ask for new ones.`;
  return [{ code: 'better-fit', severity: 'note', message: `${found} ${offer}`, pages: [] }];
}
