import type { Design } from '../plan/design.ts';
import { type Block, chapterPages, type PageDraft, stack, together } from '../plan/flow.ts';
import { CAP_HEIGHT, heading, line, pageReference, paragraph } from '../plan/text.ts';
import type { Numbered } from '../puzzles/puzzle.ts';
import { anchorOf } from './wording.ts';

const TITLE = 'First hints';
const INTRODUCTION = 'A place to start each puzzle. Count rows from the top and columns from the left, beginning at 1.';

export function hintPages(design: Design, pieces: readonly Numbered[]): PageDraft[] {
  const { styles, type, width, space } = design;
  const indent = (String(pieces.at(-1)!.number).length * 0.66 + 1) * styles.figure.size;
  const column = { x: indent, width: width - indent - type.widthOf('p. 00000', styles.aside) };
  const baseline = (styles.note.leading + styles.note.size * CAP_HEIGHT) / 2;

  const hints = pieces.flatMap((piece, index): Block[] => {
    if (!piece.hint) return [];
    const margins: Block = {
      height: 0,
      anchors: [anchorOf('hint', piece)],
      draw: (pageOf) => [
        ...line(design, String(piece.number), styles.figure, { x: 0, width }, baseline),
        ...pageReference(design, '', pageOf(anchorOf('puzzle', piece)), { x: 0, width, align: 'right' }, baseline),
      ],
    };
    const [first, ...rest] = paragraph(design, piece.hint, styles.note, column);
    return together([stack([margins, first]), ...rest], space * (index === 0 ? 1 : 0.4));
  });
  const opening = [heading(design, TITLE), ...paragraph(design, INTRODUCTION, styles.body)];
  return hints.length === 0 ? [] : chapterPages({ title: TITLE }, [...opening, ...hints], design.height);
}
