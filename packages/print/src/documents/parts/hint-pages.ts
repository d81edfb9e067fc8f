import type { Design } from '../../layout/design.ts';
import { type Block, chapterPages, type PageDraft, stack, together } from '../../layout/flow.ts';
import { CAP_HEIGHT, heading, line, pageReference, paragraph } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { adviceOf, anchorOf } from '../../layout/wording.ts';
import type { Hint } from '../../input/puzzles/hard-place.ts';
import { pictureHints } from './picture-hints.ts';

export function hintPages(design: Design, pieces: readonly Numbered[]): PageDraft[] {
  const { styles, t } = design;
  const title = t('hints.title');
  const hints = (design.look.isForChildren ? pictureHints : hintLines)(design, pieces);
  const opening = [heading(design, title), ...paragraph(design, t('hints.introduction'), styles.body)];
  return hints.length === 0 ? [] : chapterPages({ title }, [...opening, ...hints], design.height);
}

/** A table with a line for each puzzle: its number, its hard place, what to think of there, and its page. */
function hintLines(design: Design, pieces: readonly Numbered[]): Block[] {
  const { styles, type, width, space, t } = design;
  const indent = (String(Math.max(...pieces.map(({ number }) => number))).length * 0.66 + 1) * styles.figure.size;
  const room = width - indent - type.widthOf(t('book.page', { page: '0000' }), styles.aside);
  const placeStyle = { ...styles.note, face: 'italic' } as const;
  const places = pieces.map(({ hint }) => (hint ? placeOf(design, hint) : ''));
  const placeWidth = Math.max(...places.map((place) => type.widthOf(place, placeStyle))) + styles.note.size;
  // In large print the place and the advice do not fit side by side.
  const isAbreast = placeWidth < room * 0.45;
  const column = isAbreast ? { x: indent + placeWidth, width: room - placeWidth } : { x: indent, width: room };
  const baseline = (styles.note.leading + styles.note.size * CAP_HEIGHT) / 2;

  return pieces.flatMap((piece, index): Block[] => {
    if (!piece.hint) return [];
    const margins: Block = {
      height: isAbreast ? 0 : styles.note.leading,
      anchors: [anchorOf('hint', piece)],
      draw: (pageOf) => [
        ...line(design, String(piece.number), styles.figure, { x: 0, width }, baseline),
        ...line(design, places[index], placeStyle, { x: indent, width: room }, baseline),
        ...pageReference(
          design,
          undefined,
          pageOf(anchorOf('puzzle', piece)),
          { x: 0, width, align: 'right' },
          baseline,
        ),
      ],
    };
    const [first, ...rest] = paragraph(design, adviceOf(design, piece.hint), styles.note, column);
    return together([stack([margins, first]), ...rest], space * (index === 0 ? 1 : 0.15));
  });
}

function placeOf({ t }: Design, { place }: Hint): string {
  if ('row' in place) return t('hint.island', { row: place.row + 1, col: place.col + 1 });
  const [row, col, lastRow, lastCol] = place.map((index) => index + 1);
  return row === lastRow
    ? t('hint.across', { row, from: col, to: lastCol })
    : t('hint.down', { col, from: row, to: lastRow });
}
