import { cellToFit, spanOf } from '../../layout/board.ts';
import { type Design, has } from '../../layout/design.ts';
import { type Block, stack, together } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { hairline, line, pageReference, paragraph } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { pupilLines } from './children-pages.ts';
import { gaugeWidth, levelGauge } from './level-gauge.ts';
import { framed, puzzleBoard, puzzlePages } from './puzzle-pages.ts';
import type { PuzzlePage } from '../../layout/pagination.ts';
import { anchorOf, creditOf, dateOf, levelLabel, rangeOf } from '../../layout/wording.ts';
import { inCapitals } from '../../input/words/words.ts';
import { qrCode, qrSide } from './qr-code.ts';

/** Pages that each stand alone, under a masthead and over the rules, so that any one of them can be handed out. */
export function sheetPages(design: Design, pieces: readonly Numbered[], title: string): PuzzlePage[] {
  const { height, space } = design;
  // A lone puzzle's QR code stands in the masthead, so with no masthead it needs a caption like any other.
  const alone = pieces.length === 1 && (has(design, 'title') || !design.settings.qr) ? pieces[0] : undefined;
  const top = stack([
    ...(design.look.isForChildren && has(design, 'name') ? [pupilLines(design)] : []),
    ...(has(design, 'title') ? [masthead(design, title, alone)] : []),
  ]);
  const foot = has(design, 'rules') ? rulesNote(design) : stack([]);
  const bodyAt = top.height && top.height + space;
  const body = { ...design, height: height - bodyAt - (foot.height && foot.height + space) };
  return (alone ? [lonePuzzle(body, alone)] : puzzlePages(body, pieces)).map((page, index) => ({
    ...page,
    ...(index === 0 && { chapter: { title: rangeOf(design, 'puzzles', pieces) } }),
    draw: (pageOf) => [
      ...top.draw(pageOf),
      ...shift(page.draw(pageOf), 0, bodyAt),
      ...shift(foot.draw(pageOf), 0, height - foot.height),
    ],
  }));
}

function lonePuzzle(design: Design, piece: Numbered): PuzzlePage {
  const { width, height } = design;
  const cell = Math.min(design.largestCell * 1.2, cellToFit(framed(design, piece), width, height));
  const { across, down } = spanOf(framed(design, piece));
  const at = { x: (width - across * cell) / 2, y: (height - down * cell) * 0.45 };
  return {
    pieces: [piece],
    cell,
    anchors: [anchorOf('puzzle', piece)],
    draw: () => [puzzleBoard(design, piece, cell, at)],
  };
}

/** The masthead of a sheet with one puzzle is that puzzle's caption too. */
function masthead(design: Design, title: string, alone: Numbered | undefined): Block {
  const { width, space, styles, settings, type, t } = design;
  const credit = creditOf(design, { author: settings.author || alone?.author });
  const number =
    alone &&
    alone.number !== 1 &&
    !(settings.ownNumbers && title === alone.name?.trim()) &&
    t('book.number', { number: alone.number });
  const subline = [number, alone && dateOf(design, alone), settings.subtitle, credit].filter(Boolean).join(' · ');
  const qr = alone ? qrSide(design, [alone]) : 0;
  const beside = { x: 0, width: width - (qr && qr + space) };
  const words = stack([
    ...paragraph(design, title, styles.heading, beside, 2),
    ...paragraph(design, subline, { ...styles.body, face: 'italic' }, beside, 2),
  ]);
  if (!alone) return words;

  const draw: Block['draw'] = (pageOf) => {
    const y = space * 1.15;
    const label = levelLabel(design, alone);
    const radius = styles.label.size * 0.36;
    const gaugeAt = type.widthOf(label, styles.label) + styles.label.size;
    const rest = gaugeAt + gaugeWidth(design, radius) + space;
    const column = { x: rest, width: width - rest, align: 'right' } as const;
    return [
      hairline(0, 0, width),
      ...line(design, label, styles.label, { x: 0, width }, y),
      ...(label ? levelGauge(design, alone.level, { x: gaugeAt, y: y - radius }, radius) : []),
      ...pageReference(design, 'answer', pageOf(anchorOf('answer', alone)), column, y),
    ];
  };
  const code: Block = { height: 0, draw: () => qrCode(design, alone, { x: width - qr, y: 0 }, qr) };
  return stack([
    code,
    { ...words, height: Math.max(words.height, qr) },
    { height: space * 1.4, gap: space * 0.5, draw },
  ]);
}

function rulesNote(design: Design): Block {
  const { width, styles, space, t } = design;
  return stack([
    { height: space * 0.6, draw: () => [hairline(0, 0, width, 0.3)] },
    ...paragraph(design, inCapitals(t, t('rules.title')), styles.label),
    ...together(
      paragraph(design, t('rules.sheet'), design.look.isForChildren ? styles.body : styles.note),
      space * 0.15,
    ),
  ]);
}
