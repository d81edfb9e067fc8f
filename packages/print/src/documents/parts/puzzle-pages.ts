import type { Size } from '@hashi-kit/engine/internal/rules';
import { cellForType, cellToFit, spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import type { PageOf } from '../../layout/flow.ts';
import type { PuzzlePage } from '../../layout/pagination.ts';
import { type Board, type Item, type Point, shift } from '../../layout/page.ts';
import { hairline } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { PER_PAGE } from '../../input/settings/settings.ts';
import { type PageSize, POINTS_PER_MM } from '../../input/settings/trims.ts';
import {
  type BylineLines,
  bylineWidth,
  type CaptionRoom,
  measureBylines,
  sideCaption,
  sideCaptionWidth,
  topCaption,
  topCaptionHeight,
} from './caption.ts';
import { starToColour } from './children-pages.ts';
import { anchorOf, rangeOf } from '../../layout/wording.ts';
import { qrSide, QUIET_ZONE } from './qr-code.ts';

/** How much larger than the least cell for a pencil a comfortable one is. */
const COMFORT = 1.5 * POINTS_PER_MM;
/** The side of the QR code for a short address, in points. */
const USUAL_QR = 52;

type PerPage = (typeof PER_PAGE)[number];

/** The space for one puzzle and its caption. */
interface Slot extends PageSize, CaptionRoom {
  readonly cols: number;
  readonly gap: number;
  readonly largestCell: number;
  readonly caption: 'top' | 'side';
  /** Where the board's own space starts. */
  readonly inset: Point;
}

/** Puzzles in their order, so many to a page. One whose cells would be too small for a pencil gets a page to itself. */
export function puzzlePages(design: Design, pieces: readonly Numbered[]): PuzzlePage[] {
  const { perPage = design.usualPerPage } = design.settings;
  const bylineLines = measureBylines(design, pieces);
  const qr = qrSide(design, pieces);
  const slots = new Map(PER_PAGE.map((count) => [count, slotsFor(design, count, bylineLines, qr)]));
  const bestSlot = (group: readonly Numbered[], count: PerPage): Slot =>
    slots.get(count)!.reduce((a, b) => (leastCell(design, group, b) > leastCell(design, group, a) ? b : a));
  const fits = (group: readonly Numbered[], count: PerPage): boolean =>
    leastCell(design, group, bestSlot(group, count)) >= design.pencilCell;

  const groups: { members: Numbered[]; count: PerPage }[] = [];
  for (const piece of pieces) {
    const count = fits([piece], perPage) ? perPage : 1;
    const last = groups.at(-1);
    if (last?.count === count && last.members.length < count && fits([...last.members, piece], count)) {
      last.members.push(piece);
    } else groups.push({ members: [piece], count });
  }

  return groups.map(({ members, count }) => {
    const slot = bestSlot(members, count);
    return {
      pieces: members,
      cell: leastCell(design, members, slot),
      wouldFit:
        count < perPage ? (PER_PAGE.findLast((fewer) => fewer < perPage && fits(members, fewer)) ?? 1) : undefined,
      head: rangeOf(design, 'puzzles', members),
      anchors: members.map((piece) => anchorOf('puzzle', piece)),
      draw: (pageOf) =>
        members.flatMap((piece, index) => {
          const [row, col] = [Math.floor(index / slot.cols), index % slot.cols];
          const items = (slot.caption === 'top' ? underCaption : besideCaption)(design, piece, slot, pageOf);
          return shift(items, col * (slot.width + slot.gap), row * (slot.height + slot.gap));
        }),
    };
  });
}

/** Whether a board of this size has comfortable cells in a puzzle's place. A puzzle that `isAlone` has the page. */
export function isComfortable(design: Design, size: Size, isAlone: boolean): boolean {
  const { perPage = isAlone ? 1 : design.usualPerPage, qr } = design.settings;
  const board = framed(design, { puzzle: { ...size, islands: [] } });
  const least = Math.max(design.pencilCell + COMFORT, cellForType(design.clueType));
  return slotsFor(design, perPage, () => 0, qr ? USUAL_QR : 0).some(
    ({ width, height, inset }) => cellToFit(board, width - inset.x, height - inset.y) >= least,
  );
}

/** The ways to divide a page among so many puzzles. Of two that serve equally, the first is taken. */
function slotsFor(design: Design, count: PerPage, bylineLines: BylineLines, qr = 0): Slot[] {
  const gap = Math.min(design.space * 1.2, 20);
  const slot = (cols: number, caption: Slot['caption']): Slot => {
    const rows = count / cols;
    const [width, height] = [(design.width + gap) / cols - gap, (design.height + gap) / rows - gap];
    const bylines = bylineLines(width - 2 - (qr && qr + QUIET_ZONE));
    const inset =
      caption === 'top'
        ? { x: 0, y: topCaptionHeight(design, { bylines, qr }) }
        : { x: sideCaptionWidth(design) + gap / 2, y: gap / 2 };
    return {
      cols,
      width,
      height,
      gap,
      caption,
      bylines,
      qr,
      inset,
      largestCell: design.largestCell * (count === 1 ? 1 : 0.75),
    };
  };
  if (count === 1) return [slot(1, 'top')];
  if (count === 2) return [slot(1, 'side'), slot(1, 'top'), slot(2, 'top')];
  return count === 4 ? [slot(2, 'top')] : [slot(2, 'top'), slot(3, 'top')];
}

function leastCell(design: Design, pieces: readonly Numbered[], { width, height, inset, largestCell }: Slot): number {
  return Math.min(
    largestCell,
    ...pieces.map((piece) => cellToFit(framed(design, piece), width - inset.x, height - inset.y)),
  );
}

export function framed(
  { look }: Design,
  { puzzle }: Pick<Board, 'puzzle'>,
): Pick<Board, 'puzzle' | 'framed' | 'scenic'> {
  return { puzzle, framed: true, scenic: look.isForChildren };
}

export function puzzleBoard(design: Design, piece: Numbered, cell: number, at: Point): Board {
  const { clueType, settings, look } = design;
  // In large print a clue fills its island, however large the cells are.
  const leastType = settings.largePrint ? Math.max(clueType, cell * 0.64) : clueType;
  return {
    kind: 'board',
    ...at,
    ...framed(design, piece),
    cell,
    leastType,
    dots: settings.dots,
    frame: look.frame,
  };
}

function underCaption(design: Design, piece: Numbered, slot: Slot, pageOf: PageOf): Item[] {
  const cell = leastCell(design, [piece], slot);
  const { across, down } = spanOf(framed(design, piece));
  const width = Math.min(
    slot.width,
    Math.max(
      across * cell,
      design.styles.aside.size * 17,
      bylineWidth(design, piece) + 2 + (slot.qr && slot.qr + QUIET_ZONE),
    ),
  );
  // A little above the middle, where the eye takes the middle to be.
  const top = (slot.height - slot.inset.y - down * cell) * 0.35;
  const bottom = top + slot.inset.y + down * cell;
  return [
    ...shift(topCaption(design, piece, width - 2, slot, pageOf), (slot.width - width) / 2 + 1, top),
    puzzleBoard(design, piece, cell, { x: (slot.width - across * cell) / 2, y: top + slot.inset.y }),
    ...starToColour(design, { x: 0, y: bottom, width: slot.width, height: slot.height - bottom }),
  ];
}

function besideCaption(design: Design, piece: Numbered, slot: Slot, pageOf: PageOf): Item[] {
  const cell = leastCell(design, [piece], slot);
  const { across, down } = spanOf(framed(design, piece));
  const { inset } = slot;
  const slack = slot.height - inset.y - down * cell;
  return [
    hairline(0, 0, slot.width),
    ...shift(sideCaption(design, piece, slot.height - inset.y - 2, slot.qr, pageOf), 0, inset.y + 2),
    puzzleBoard(design, piece, cell, { x: (slot.width + inset.x - across * cell) / 2, y: inset.y + slack / 2 }),
  ];
}
