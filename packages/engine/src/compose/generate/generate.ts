import { CROSSING_RUNG } from '../../deduce/ladder.ts';
import { scoring } from '../../grade/score.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { finish, type Task } from '../../rules/task.ts';
import { annealing, type Steering } from '../anneal.ts';
import { composing, type Failure, type Tactics } from './search.ts';
import { surveyHardSteps } from './effort.ts';
import { latticeDesigner } from './lattice.ts';
import { boardSpecFor, type GenerateOptions, type ScoreRange } from './options.ts';
import { refuseRequest } from './request.ts';
import { gameDesigner } from './designer.ts';
import { printDesigner } from './print/style.ts';

/** A score within this share of the aim is near enough. */
const TOLERANCE = 0.05;
/** Scoring a puzzle takes about as long as grading it this many times. */
const SCORING_COST = 10;
/** Give a range up after scoring puzzles with this many lines in all. */
const MOST_LINES_SCORED = 1_000_000;
/** Up to this many, a score that is in range but far from its aim is turned down, so that a run of puzzles climbs evenly. */
const CHOOSY_LINES_SCORED = 50_000;
/** The work to spend on a kind of layout that has another to fall back on, in lines graded. */
const FIRST_BUDGET = 5_000_000;

/** A new puzzle that is unique and needs exactly the level asked for. */
export function generate(options: GenerateOptions): Result<Puzzle> {
  return finish(generating(options));
}

export function* generating(
  options: GenerateOptions,
  avoiding?: Pick<Tactics, 'isUsed' | 'isRepeat'>,
): Task<Result<Puzzle>> {
  const refusal = refuseRequest(options);
  if (refusal) return refusal;
  const { score } = options;
  const met = { min: Infinity, max: -Infinity };
  const steering = score ? steeringInto(score, met) : undefined;
  const isCountingOnly = options.ladder === 'classic' && options.level === 'easy';
  const made = yield* (isCountingOnly ? composingByCounting : composing)(options, { steering, ...avoiding });
  if (typeof made !== 'string') return ok(made);
  return fail('cannot-generate', score && met.max >= 0 ? explainScore(options, score, met) : explain(options, made));
}

/** Counting alone seldom finishes a board that is large or full. So this falls back on airier and plainer layouts. */
function* composingByCounting(options: GenerateOptions, tactics: Tactics): Task<Puzzle | Failure> {
  const designers =
    options.style === 'print' ? [printDesigner, gameDesigner, latticeDesigner] : [gameDesigner, latticeDesigner];
  let failure: Failure = 'no-layout';
  for (const designer of designers) {
    const budget = options.budget
      ? options.budget / designers.length
      : designer === latticeDesigner
        ? undefined
        : FIRST_BUDGET;
    const made = yield* composing({ ...options, budget }, { ...tactics, designerFor: designer });
    if (typeof made !== 'string') return made;
    if (made === 'no-network') failure = made;
  }
  return failure;
}

/** Steers by the true score. `met` is widened to take in each score on the way, for the message if none is in range. */
function steeringInto({ min, max }: ScoreRange, met: { min: number; max: number }): Steering {
  let linesScored = 0;
  return function* (search, target, position) {
    const { network, budget } = search;
    const aim = min + position * (max - min);
    const unit = Math.max(2, Math.min(aim, max - min) * TOLERANCE);
    const missOf = (score: number): number => Math.max(0, min - score, score - max);
    function* measuring(): Task<number> {
      if ((yield* target.measuring(0)) > 0) return Infinity;
      const score = yield* scoring(network.puzzle());
      met.min = Math.min(met.min, score);
      met.max = Math.max(met.max, score);
      budget.left -= network.graph.lineCount * SCORING_COST;
      if ((linesScored += network.graph.lineCount) > MOST_LINES_SCORED) budget.left = 0;
      const bunching = target.top > CROSSING_RUNG ? surveyHardSteps(target).bunching : 0;
      return bunching + Math.floor(Math.abs(score - aim) / unit) + Math.ceil(missOf(score) / unit);
    }
    yield* annealing(search, { suspects: () => [], measuring });
    const score = yield* scoring(network.puzzle());
    return missOf(score) === 0 && (Math.abs(score - aim) <= 2 * unit || linesScored > CHOOSY_LINES_SCORED);
  };
}

function explainScore(options: GenerateOptions, wanted: ScoreRange, met: ScoreRange): string {
  const { width, height } = boardSpecFor(options);
  const fuller = options.style === 'print' ? '' : 'the print style, ';
  const remedies =
    met.max < wanted.min
      ? `${fuller}a larger board, a harder level or a lower score`
      : met.min > wanted.max
        ? 'a smaller board, an easier level or a higher score'
        : 'a wider range';
  return (
    `No ${options.level} ${width}×${height} puzzle with a score of ${wanted.min} to ${wanted.max} was found within ` +
    `the work budget. The scores ran from ${met.min} to ${met.max}. Try ${remedies}.`
  );
}

function explain(options: GenerateOptions, failure: Failure): string {
  const { width, height, fewest, symmetry } = boardSpecFor(options);
  const isCrowded = failure === 'no-layout' && fewest > (width * height) / 4;
  // A small board may have no room for a level's technique. On a large one it is the work that runs out.
  const isSmall = isCrowded || Math.min(width, height) < 15;
  const remedies = [
    options.islands && (isCrowded ? 'fewer islands' : 'more islands'),
    // Where the middle falls between two columns, an island there would touch its image.
    symmetry && width % 2 === 0 && 'an odd width',
    symmetry && 'no symmetry',
    isSmall ? 'a larger board' : 'another seed, a smaller board',
  ];
  const islands = options.islands ? ` with ${options.islands} islands` : '';
  return (
    `No ${options.level} ${width}×${height} puzzle${islands} was found within the work budget. ` +
    `Try ${remedies.filter(Boolean).join(', ')} or another level.`
  );
}
