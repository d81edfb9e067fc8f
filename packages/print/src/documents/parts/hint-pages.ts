import type { Design } from '../../layout/design.ts';
import { type Block, chapterPages, type PageDraft, stack, together } from '../../layout/flow.ts';
import { CAP_HEIGHT, heading, line, pageReference, paragraph } from '../../layout/text.ts';
import type { Assessed, Numbered } from '../../input/puzzles/puzzle.ts';
import { anchorOf } from '../../layout/wording.ts';
import type { Puzzle } from '@hashi-kit/engine';
import { capitalised, lineName, stepSentence } from '@hashi-kit/engine/internal/text';
import { sentences } from '../../input/words/words.ts';

export function hintPages(design: Design, pieces: readonly Numbered[]): PageDraft[] {
  const { styles, type, width, space, t } = design;
  const title = t('hints.title');
  const indent = (String(Math.max(...pieces.map(({ number }) => number))).length * 0.66 + 1) * styles.figure.size;
  const column = { x: indent, width: width - indent - type.widthOf(t('book.page', { page: '00000' }), styles.aside) };
  const baseline = (styles.note.leading + styles.note.size * CAP_HEIGHT) / 2;

  const hints = pieces.flatMap((piece, index): Block[] => {
    if (!piece.hint) return [];
    const margins: Block = {
      height: 0,
      anchors: [anchorOf('hint', piece)],
      draw: (pageOf) => [
        ...line(design, String(piece.number), styles.figure, { x: 0, width }, baseline),
        ...pageReference(
          design,
          undefined,
          pageOf(anchorOf('puzzle', piece)),
          { x: 0, width, align: 'right' },
          baseline,
        ),
      ],
    };
    const [first, ...rest] = paragraph(design, hintText(design, piece.puzzle, piece.hint), styles.note, column);
    return together([stack([margins, first]), ...rest], space * (index === 0 ? 1 : 0.4));
  });
  const opening = [heading(design, title), ...paragraph(design, t('hints.introduction'), styles.body)];
  return hints.length === 0 ? [] : chapterPages({ title }, [...opening, ...hints], design.height);
}

function hintText({ t }: Design, puzzle: Puzzle, { steps, line }: NonNullable<Assessed['hint']>): string {
  if (steps.length > 0) return sentences(steps.map((step) => stepSentence(step, puzzle, t)));
  return capitalised(t('why.sentence', { why: t('line.some', { line: lineName(line, t) }) }));
}
