import { fail, ok, type Result } from '../../rules/result.ts';
import type { Size, Symmetry } from '../../rules/transform.ts';
import { refuseLevel, refuseSymmetry } from '../refusals.ts';
import { type GenerateOptions, type ScoreRange, sizeFor, STYLES } from './options.ts';

const SMALLEST_SIDE = 5;
const LARGEST_SIDE = 60;

/** Reads a size such as `10x14`, or `12` for a square. */
export function readSize(text: string): Size | undefined {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text) ?? [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

/** Reads a range such as `600-900`. */
export function readScoreRange(text: string): Result<ScoreRange> {
  const match = /^\s*(\d{1,9})\s*[-–]\s*(\d{1,9})\s*$/.exec(text);
  if (!match) return fail('bad-score', 'Give the lowest score and the highest, as in 600-900.');
  const range = { min: Number(match[1]), max: Number(match[2]) };
  return refuseScore(range) ?? ok(range);
}

/** What is wrong with a request, if that can be told without a search. */
export function refuseRequest(options: GenerateOptions): Result<never> | undefined {
  const { level, ladder = 'standard', style = 'game', islands, symmetry, score, effort = 0 } = options;
  const refusal = refuseLevel(level, ladder) ?? refuseSymmetry(symmetry) ?? (score && refuseScore(score));
  if (refusal) return refusal;
  if (!STYLES.includes(style)) return fail('bad-style', `The style is game or print, not "${style}".`);
  if (!(effort >= 0 && effort <= 1)) return fail('bad-effort', `The effort is from 0 to 1, not ${effort}.`);
  const size = sizeFor(options);
  return refuseSize(size, symmetry) ?? (islands === undefined ? undefined : refuseIslands(islands, size, symmetry));
}

function refuseScore({ min, max }: ScoreRange): Result<never> | undefined {
  if (min >= 0 && min <= max && Number.isFinite(max)) return undefined;
  return fail('bad-score', `Give the lowest score and then the highest, as in 600-900, not ${min}-${max}.`);
}

function refuseSize({ width, height }: Size, symmetry?: Symmetry): Result<never> | undefined {
  const size = `${width}×${height}`;
  if (![width, height].every((side) => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LARGEST_SIDE)) {
    return fail('bad-size', `A generated board has ${SMALLEST_SIDE} to ${LARGEST_SIDE} cells a side, not ${size}.`);
  }
  if (symmetry === 'quarter' && width !== height) {
    const mean = Math.round((width + height) / 2);
    const side = mean === 6 ? 7 : mean;
    return fail('bad-symmetry', `Quarter-turn symmetry needs a square board, not ${size}. Try ${side}×${side}.`);
  }
  // The middle two columns stay empty, since an island there would touch its image. That leaves two columns a side,
  // and an island in one of them never sees an island in the other.
  if (symmetry === 'mirror' && width === 6) {
    return fail(
      'cannot-generate',
      `A ${size} puzzle cannot be generated with mirror symmetry. Try an odd width: 7×${height}.`,
    );
  }
  // None of the 512 layouts with this symmetry has islands both on and inside the edge that can all be joined.
  if (symmetry === 'quarter' && width === 6) {
    return fail('cannot-generate', `A ${size} puzzle cannot be generated with quarter-turn symmetry. Try 7×7.`);
  }
  return undefined;
}

function refuseIslands(islands: number, { width, height }: Size, symmetry?: Symmetry): Result<never> | undefined {
  const fewest = Math.max(3, (width >> 2) * (height >> 2));
  const most = Math.ceil((width * height) / 2);
  const refusal = (board: string, advice: string): Result<never> =>
    fail('bad-island-count', `A ${width}×${height} ${board} cannot have ${islands} islands. ${advice}.`);
  if (!Number.isInteger(islands) || islands < fewest || islands > most) {
    return refusal('board', `Ask for ${fewest} to ${most}`);
  }
  // Islands come in twos or fours under a symmetry, except for those on its axis or at its centre.
  const group = symmetry === 'quarter' ? 4 : 2;
  const hasMiddle = width % 2 === 1 && (symmetry === 'mirror' || height % 2 === 1);
  if (!symmetry || islands % group <= Number(hasMiddle)) return undefined;
  const below = islands - (islands % group);
  return refusal(`board with ${symmetry} symmetry`, `Try ${below} or ${below + group}`);
}
