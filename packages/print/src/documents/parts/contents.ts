import type { Design } from '../../layout/design.ts';
import { type Block, type Chapter, chapterPages, type PageDraft } from '../../layout/flow.ts';
import type { Item } from '../../layout/page.ts';
import { heading, line } from '../../layout/text.ts';

export function contentsPages(design: Design, chapters: readonly Chapter[]): PageDraft[] {
  const rows = chapters.map((chapter, index) => {
    // The sections, which have a detail, stand as a group between the front and the back of the book.
    const startsGroup = index > 0 && !chapter.detail !== !chapters[index - 1].detail;
    return { ...contentsRow(design, chapter), gap: startsGroup ? design.space : 0 };
  });
  const title = design.t('book.contents');
  const [first, ...rest] = chapterPages({ title }, [heading(design, title), ...rows], design.height);
  return [{ ...first, recto: true }, ...rest];
}

function contentsRow(design: Design, chapter: Chapter): Block {
  const { title, detail = '' } = chapter;
  const { width, space, styles, type } = design;
  const size = styles.body.size + 1;
  const titleStyle = { ...styles.body, size, face: detail ? 'bold' : 'roman' } as const;
  const detailStyle = { ...styles.body, face: 'italic' } as const;
  const height = space * 1.7;
  const y = height * 0.65;
  const numberAt = width - size * 2.6;
  const draw: Block['draw'] = (pageOf) => {
    const page = pageOf(chapter)!;
    const detailAt = Math.max(type.widthOf(title, titleStyle) + size, size * 5.6);
    const detailEnd = detailAt + type.widthOf(detail, detailStyle);
    const showsDetail = detail !== '' && detailEnd <= numberAt;
    return [
      ...line(design, title, titleStyle, { x: 0, width: numberAt }, y),
      ...(showsDetail ? line(design, detail, detailStyle, { x: detailAt, width }, y) : []),
      ...leader((showsDetail ? detailEnd : type.widthOf(title, titleStyle)) + size * 0.6, numberAt, y, size * 0.5),
      ...line(design, String(page), { ...titleStyle, face: 'roman' }, { x: 0, width, align: 'right' }, y),
      { kind: 'link', x: 0, y: 0, width, height, page },
    ];
  };
  return { height, draw };
}

/** Counted back from the right, so that the dots of all rows line up. */
function leader(from: number, to: number, y: number, pitch: number): Item[] {
  const cols = Math.floor((to - from) / pitch) + 1;
  return cols < 2
    ? []
    : [{ kind: 'dots', x: to - (cols - 1) * pitch, y: y - 0.5, cols, rows: 1, pitch, radius: 0.5, ink: 1 }];
}
