// The publisher's own pages, from Markdown.
import type { Passage } from '../../input/assets/markdown.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, chapterPages, type PageDraft, paginate, stack, together } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { wrapSpans } from '../../layout/rich-text.ts';
import { alignedAt, CAP_HEIGHT, hairline, heading, line, paragraph } from '../../layout/text.ts';
import { LEAST_DPI } from '../../input/settings/printers.ts';
import { POINTS_PER_INCH } from '../../input/settings/trims.ts';
import { tidy } from '../../layout/type/lines.ts';

const DEEPEST_INDENT = 4;
/** Between a list's marker and its text, in ems. */
const MARKER_GAP = 0.4;

/** Each text starts a page, as does each `#` heading in it. A heading that starts a page is listed in the contents. */
export function ownPages(design: Design, place: 'before' | 'after'): PageDraft[] {
  const chapters: Passage[][] = [];
  for (const passages of design.assets[place]) {
    passages.forEach((passage, index) => {
      if (index === 0 || (passage.kind === 'heading' && passage.depth === 1)) chapters.push([]);
      chapters.at(-1)!.push(passage);
    });
  }
  return chapters.flatMap(([first, ...rest]) => {
    if (first.kind !== 'heading')
      return paginate(blocksOf(design, [first, ...rest]), design.height).map((page) => ({ draw: stack(page).draw }));
    return chapterPages(
      { title: tidy(first.text) },
      [heading(design, first.text), ...blocksOf(design, rest)],
      design.height,
    );
  });
}

function blocksOf(design: Design, passages: readonly Passage[]): Block[] {
  const { width, height, space, styles, look } = design;
  // Lists are indented far enough for their longest number.
  const step = passages.reduce((widest, passage) => {
    const marker = passage.kind === 'paragraph' ? (passage.marker ?? '') : '';
    return Math.max(widest, design.type.widthOf(marker, styles.body) + styles.body.size * MARKER_GAP + 0.01);
  }, styles.body.size * 2);
  return passages.flatMap((passage, index): Block[] => {
    const previous = passages[index - 1];
    const gap = (lines: number): number => (previous ? space * lines : 0);
    switch (passage.kind) {
      case 'heading': {
        const size = styles.body.size * (passage.depth <= 2 ? 1.35 : 1.1);
        const lines = paragraph(design, passage.text, { face: 'display', size, leading: size * 1.35 });
        return together(lines, gap(1.1)).map((block) => ({ ...block, keep: true }));
      }
      case 'rule':
        return [
          { height: space, gap: gap(0.5), draw: () => [hairline(alignedAt(design, width / 4), space / 2, width / 4)] },
        ];
      case 'picture': {
        const caption = paragraph(design, passage.caption, styles.aside, { x: 0, width, align: look.align }, 3);
        return together(
          [pictureBlock(design, passage.name, height * 0.42, width), ...together(caption, space * 0.4)],
          gap(0.9),
        );
      }
      case 'paragraph': {
        const isInList = passage.marker !== undefined && previous?.kind === 'paragraph' && previous.indent > 0;
        return paragraphBlocks(
          design,
          passage,
          step,
          gap(previous?.kind === 'picture' ? 0.9 : isInList || previous?.kind === 'heading' ? 0.25 : 0.6),
        );
      }
    }
  });
}

function paragraphBlocks(
  design: Design,
  { spans, indent, marker = '' }: Extract<Passage, { kind: 'paragraph' }>,
  step: number,
  gap: number,
): Block[] {
  const { body } = design.styles;
  const x = Math.min(Math.min(indent, DEEPEST_INDENT) * step, design.width * 0.6);
  const baseline = (body.leading + body.size * CAP_HEIGHT) / 2;
  const lines = wrapSpans(design.type, spans, body, design.width - x);
  return lines.map((marks, index) => ({
    height: body.leading,
    gap: index === 0 ? gap : 0,
    // A paragraph's first or last line is never alone on a page.
    keep: index + 1 < lines.length && (index === 0 || index + 2 === lines.length),
    draw: () => [
      ...(index === 0
        ? line(design, marker, body, { x: 0, width: x - body.size * MARKER_GAP, align: 'right' }, baseline)
        : []),
      ...shift(marks, x, baseline),
    ],
  }));
}

/** One of the user's pictures in greys, as large as fits. It is never enlarged past the size at which it prints sharply. */
export function pictureBlock(design: Design, name: string, mostHeight: number, mostWidth: number): Block {
  const image = design.assets.images.get(name)!;
  const scale = Math.min(POINTS_PER_INCH / LEAST_DPI, mostWidth / image.width, mostHeight / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return {
    height,
    draw: () => [{ kind: 'picture', x: alignedAt(design, width), y: 0, width, height, image, behind: 0 }],
  };
}
