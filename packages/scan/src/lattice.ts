// Finds a board's rows and columns from where its islands lie in the flattened view. Lengths are in islands' radii.
import { distance, median, type Point, sum } from './grey.ts';

/** The rows, or the columns. */
export interface Lines {
  /** Where each lies in the flattened view, from the first that has an island to the last. */
  readonly places: readonly number[];
  readonly pitch: number;
}

const [USUAL_PITCH, WIDEST_PITCH] = [2.5, 3.8];
export const CLOSEST_LINES = 0.8;
/** An island further from its row or column may belong to another. */
export const MOST_ASTRAY = 0.45;

/** The columns and the rows of flattened islands, with as many empty ones as the gaps have room for. */
export function findLines(points: readonly Point[], slack: number): [columns: Lines, rows: Lines] {
  const used = usedLines(points, slack);
  const gaps = used.map(gapsIn);
  const widest = pitchOf(gaps.flat(), slack);
  // Most setters keep islands a cell apart, so a gap with room for a whole island in it is taken for two cells.
  const wouldTouch = points.some((a) => points.some((b) => a !== b && distance(a, b) < 1.15 * widest));
  const guess = wouldTouch && widest > WIDEST_PITCH && widest < 7 ? widest / 2 : widest;
  const [columns, rows] = used.map((places, axis) => {
    // Cells need not be square.
    const pitch = misfit(gaps[axis], guess) < 0.2 * slack ? refined(gaps[axis], guess) : pitchOf(gaps[axis], slack);
    const rest = gaps[axis].flatMap((gap, at) => {
      const steps = stepsIn(gap, pitch);
      return Array.from({ length: steps }, (_, step) => places[at] + (gap * (step + 1)) / steps);
    });
    return { places: [places[0], ...rest], pitch };
  });
  return [columns, rows];
}

/** The size of a cell, by a measure that a few odd gaps do not upset. Where there is room for it, it is halved. */
export function usualPitch(points: readonly Point[], slack: number): number {
  const gaps = usedLines(points, slack).flatMap(gapsIn);
  const least = gaps.length > 0 ? Math.min(...gaps) : USUAL_PITCH;
  return refined(gaps, least / Math.ceil(least / WIDEST_PITCH));
}

function gapsIn(places: readonly number[]): number[] {
  return places.slice(1).map((place, at) => place - places[at]);
}

/** Where the columns lie that have islands, and where such rows lie. */
function usedLines(points: readonly Point[], slack: number): number[][] {
  return [points.map(({ x }) => x), points.map(({ y }) => y)].map((places) => {
    const groups: number[][] = [];
    for (const place of places.sort((a, b) => a - b)) {
      const last = groups.at(-1);
      if (last && place - sum(last) / last.length < slack * CLOSEST_LINES) last.push(place);
      else groups.push([place]);
    }
    return groups.map((group) => sum(group) / group.length);
  });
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

/** The widest cell that measures every gap. */
function pitchOf(gaps: readonly number[], slack: number): number {
  const least = gaps.length > 0 ? Math.min(...gaps) : USUAL_PITCH;
  const fitting = [1, 2, 3].find((parts) => least / parts > 1 && misfit(gaps, least / parts) < 0.2 * slack);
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
