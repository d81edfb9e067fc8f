import { HALF_DIGIT } from './draw.ts';
import { CELL, centreOf, type Layout } from './layout.ts';
import type { Position } from './position.ts';
import type { Shape } from './shapes.ts';

/** What the engine's frame of an explanation shows. */
export interface FramePicture {
  readonly islands: readonly { island: number; letter?: string; emphasis?: 'lit' | 'wrong' }[];
  readonly lines: readonly { line: number; min: number; max: number; supposed: boolean; emphasis?: 'lit' | 'wrong' }[];
}

const STATES = { lit: 'hinted', wrong: 'fault' };
const BADGE_RADIUS = 9;
const BADGE_TEXT = 13;
/** The radius and the type size of "0–1" on paper, and on a screen, where a cell may be only 24 px wide. */
const LIMIT_SIZES = { paper: [BADGE_RADIUS, 9.5], screen: [13, 16] };
/** A letter stands at its island's top right, where no bridge passes. */
const LETTER_OFFSET = 14.5;

/** Lays a frame over a position. A cross is an empty line, and dots are a line that is still open. */
export function framePosition(position: Position, frame: FramePicture): Position {
  const [lines, islands] = [[...(position.lines ?? [])], [...(position.islands ?? [])]];
  for (const { line, min, max, supposed, emphasis } of frame.lines) {
    lines[line] = {
      count: min,
      dashed: min < max && (min > (lines[line]?.count ?? 0) || lines[line]?.dashed),
      cross: max === 0,
      guide: min === 0 && max > 0,
      halo: !!emphasis,
      states: ['explained', ...(supposed ? ['supposed'] : []), ...(emphasis ? [STATES[emphasis]] : [])],
    };
  }
  for (const { island, emphasis } of frame.islands) {
    if (emphasis)
      islands[island] = { halo: true, ring: emphasis === 'wrong' ? 'dashed' : undefined, states: [STATES[emphasis]] };
  }
  return { lines, islands };
}

/** The letters of a frame's islands, and "0–1" on each line that has room for one bridge only. They go over the scene. */
export function drawBadges(layout: Layout, frame: FramePicture, medium: 'paper' | 'screen' = 'paper'): Shape[] {
  const { puzzle, first, second } = layout.graph;
  const badge = (state: string, x: number, y: number, [radius, size]: number[], text: string): Shape[] => [
    { kind: 'circle', role: 'island', states: [state], x, y, radius, weight: 1 },
    { kind: 'text', role: 'label', states: [state], x, y: y + size * HALF_DIGIT, size, text },
  ];
  const limits = frame.lines.flatMap(({ line, min, max }) => {
    const [a, b] = [first, second].map((ends) => centreOf(layout, puzzle.islands[ends[line]]));
    // Off the middle, where another line might cross.
    const [x, y] = [a.x + (b.x - a.x) * 0.45, a.y + (b.y - a.y) * 0.45];
    // Between islands that touch, the larger badge would hide their numbers, so it stands below or to the left.
    const aside = medium === 'screen' && Math.hypot(b.x - a.x, b.y - a.y) === CELL ? CELL / 2 : 0;
    const [left, down] = a.x === b.x ? [aside, 0] : [0, aside];
    return min === 0 && max === 1 ? badge('limit', x - left, y + down, LIMIT_SIZES[medium], '0–1') : [];
  });
  const letters = frame.islands.flatMap(({ island, letter }) => {
    const { x, y } = centreOf(layout, puzzle.islands[island]);
    return letter ? badge('letter', x + LETTER_OFFSET, y - LETTER_OFFSET, [BADGE_RADIUS, BADGE_TEXT], letter) : [];
  });
  return [...limits, ...letters];
}
