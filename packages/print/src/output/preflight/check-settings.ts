import type { Pagination } from '../../layout/pagination.ts';
import { bareIsbn, isbnDigits } from '../../input/settings/isbn.ts';
import { PRESETS } from '../../input/settings/printers.ts';
import { nameTrim } from '../../input/settings/trims.ts';
import { tidy } from '../../layout/type/lines.ts';
import type { Finding } from './report.ts';

/** Settings that are well formed, but that the printer would refuse or the publisher regret. */
export function checkSettingsForPrinter({ design, groups }: Pagination): Finding[] {
  const { printer, trim, copyright, recipe, seed, sections, layout } = design.settings;
  const { name, bound, lacksTrims } = PRESETS[printer];
  const findings: Finding[] = [];
  const report = (code: Finding['code'], severity: Finding['severity'], message: string): void => {
    findings.push({ code, severity, message, pages: [] });
  };

  if (lacksTrims?.includes(trim))
    report('trim', 'fault', `${name} does not print books of ${nameTrim(trim)}. Choose another trim.`);
  const isbn = bareIsbn(copyright.isbn ?? '');
  if (isbn && !isbnDigits(isbn)) {
    const form = 'It has 13 digits that start with 978 or 979, or 10 in the old form, and the last one checks the rest';
    report('isbn', bound ? 'fault' : 'note', `“${tidy(isbn.slice(0, 40))}” is not a valid ISBN. ${form}.`);
  }
  if (bound && recipe.length > 0 && String(seed) === '1') {
    report(
      'default-seed',
      'note',
      'Everyone who leaves the seed at its default gets these puzzles. Choose your own for a book that you will sell.',
    );
  }
  if (bound && recipe.some(({ style }) => !style)) {
    report(
      'recipe-style',
      'note',
      'The recipe names no style, so it makes the small, airy puzzles of the game. For a book, choose the print style.',
    );
  }
  for (const { title } of layout === 'book' && typeof sections === 'object' ? sections : []) {
    if (groups.some((group) => group.title === title)) continue;
    report(
      'empty-section',
      'note',
      `No puzzle was left for the section “${tidy(title.slice(0, 40))}”, so it is left out.`,
    );
  }
  return findings;
}
