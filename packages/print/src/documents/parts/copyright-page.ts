import type { Design } from '../../layout/design.ts';
import { type PageDraft, paginate, stack, together } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { paragraph } from '../../layout/text.ts';
import { PRESETS } from '../../input/settings/printers.ts';
import { bareIsbn } from '../../input/settings/isbn.ts';
import { listOf } from '../../input/words/words.ts';

/** Small print at the foot of the title's back. At home, where paper has no back, only if there is something to say. */
export function copyrightPages(design: Design, title: string): PageDraft[] {
  const { settings, styles, space, height, t } = design;
  const { holder = settings.author, year, isbn, text = '' } = settings.copyright;
  const notices = [
    holder || year ? t('book.copyright', { holder: [year, holder].filter(Boolean).join(' ') }) : '',
    ...text.split('\n'),
    isbn ? `ISBN ${bareIsbn(isbn)}` : '',
  ].filter((notice) => notice.trim());
  if (notices.length === 0 && !PRESETS[settings.printer].bound) return [];

  const column = { x: 0, width: Math.min(design.width, styles.note.size * 34) };
  const blocks = [
    ...paragraph(design, title, { ...styles.note, face: 'bold' }, column, 6),
    ...paragraph(design, settings.subtitle, styles.aside, column, 6),
    ...[...notices, t('book.fonts', { fonts: listOf(t, design.type.familiesFor(`Hashi${t('rules.title')}`)) })].flatMap(
      (notice) => together(paragraph(design, notice, styles.note, column), space * 0.6),
    ),
  ];
  const pages = paginate(blocks, height).map(stack);
  return pages.map((page) => ({
    draw: (pageOf) => shift(page.draw(pageOf), 0, pages.length === 1 ? height - page.height : 0),
    unnumbered: true,
  }));
}
