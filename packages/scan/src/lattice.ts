// Finds a board's rows and columns from where its islands lie in the flattened view. Lengths are in islands' radii.
import { median, type Point, sum } from './grey.ts';

/** The rows, or the columns. */
export interface Lines {
  /** Where each lies in the flattened view, from the first that has an island to the last. */
  readonly places: readonly number[];
  readonly pitch: number;
}

const [USUAL_PITCH, WIDEST_PITCH] = [2.5, 3.8];
export const CLOSEST_LINES = 0.8;

/** The columns and the rows of flattened islands, with as many empty ones as the gaps have room for. */
export function findLines(points: readonly Point[]): [columns: Lines, rows: Lines] {
  const used = [usedLines(points.map(({ x }) => x)), usedLines(points.map(({ y }) => y))];
  const gaps = used.map(gapsIn);
  const guess = pitchOf(gaps.flat());
  const [columns, rows] = used.map((places, axis) => {
    // Cells need not be square.
    const pitch = misfit(gaps[axis], guess) < 0.2 ? refined(gaps[axis], guess) : pitchOf(gaps[axis]);
    const rest = gaps[axis].flatMap((gap, at) => {
      const steps = stepsIn(gap, pitch);
      return Array.from({ length: steps }, (_, step) => places[at] + (gap * (step + 1)) / steps);
    });
    return { places: [places[0], ...rest], pitch };
  });
  return [columns, rows];
}

/** The size of a cell, by a measure that a few odd gaps do not upset. Where there is room for it, it is halved. */
export function usualPitch(points: readonly Point[]): number {
  const gaps = [points.map(({ x }) => x), points.map(({ y }) => y)].flatMap((places) => gapsIn(usedLines(places)));
  const least = gaps.length > 0 ? Math.min(...gaps) : USUAL_PITCH;
  return refined(gaps, least / Math.ceil(least / WIDEST_PITCH));
}

function gapsIn(places: readonly number[]): number[] {
  return places.slice(1).map((place, at) => place - places[at]);
}

function usedLines(places: readonly number[]): number[] {
  const groups: number[][] = [];
  for (const place of [...places].sort((a, b) => a - b)) {
    const last = groups.at(-1);
    if (last && place - median(last) < CLOSEST_LINES) last.push(place);
    else groups.push([place]);
  }
  return groups.map((group) => sum(group) / group.length);
}

const stepsIn = (gap: number, pitch: number): number => Math.max(1, Math.round(gap / pitch));

function refined(gaps: readonly number[], pitch: number): number {
  const short = gaps.filter((gap) => gap < 3.5 * pitch);
  return short.length > 0 ? median(short.map((gap) => gap / stepsIn(gap, pitch))) : pitch;
}

/** By what share of a cell the worst gap misses a whole number of cells. */
function misfit(gaps: readonly number[], guess: number): number {
  const pitch = refined(gaps, guess);
  return Math.max(0, ...gaps.map((gap) => Math.abs(gap / pitch - stepsIn(gap, pitch))));
}

/** The widest cell that measures every gap. A gap with room for a whole island in it is taken for two cells. */
function pitchOf(gaps: readonly number[]): number {
  const least = gaps.length > 0 ? Math.min(...gaps) : USUAL_PITCH;
  const halves = gaps.every((gap) => stepsIn(gap, least / 2) % 2 === 0) && least > WIDEST_PITCH && least < 7;
  const fitting = [halves ? 2 : 1, 2, 3].find((parts) => least / parts > 1 && misfit(gaps, least / parts) < 0.2);
  return refined(gaps, least / (fitting ?? 1));
}

/** Where a line lies. It may be beyond the first or the last. */
export function placeOf({ places, pitch }: Lines, index: number): number {
  const nearest = Math.max(0, Math.min(places.length - 1, index));
  return places[nearest] + (index - nearest) * pitch;
}

export function nearestLine({ places }: Lines, place: number): number {
  const offsets = places.map((each) => Math.abs(each - place));
  return offsets.indexOf(Math.min(...offsets));
}
