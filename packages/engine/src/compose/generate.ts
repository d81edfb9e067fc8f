import type { Graph } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { finish, type Task } from '../rules/task.ts';
import { annealing, type Budget } from './anneal.ts';
import { Network } from './network.ts';
import { seededRandom } from './random.ts';
import { type GenerateOptions, boardSpecFor } from './request.ts';
import { scatter } from './scatter.ts';
import { Target } from './target.ts';

/** A board with fewer islands than this is too small to insist on loops, crossings and varied clues. */
const ROOMY = 9;
/** After this many layouts, stop insisting on those, so that the request can still be met. */
const CHOOSY_LAYOUTS = 300;
const DISTINCT_CLUES = 4;
/** The percentage of double bridges at `easy`. They give the big clues that a beginner starts from. */
const EASY_DOUBLES = 50;

/** A new puzzle that is unique and needs exactly the level asked for. */
export function generate(options: GenerateOptions): Result<Puzzle> {
  return finish(generating(options));
}

export function* generating(options: GenerateOptions): Task<Result<Puzzle>> {
  const checked = boardSpecFor(options);
  if (!checked.ok) return checked;
  const spec = checked.value;
  const { level, ladder = 'standard', seed = 0 } = options;
  const random = seededRandom(seed);
  const budget: Budget = { left: options.budget ?? 5_000_000 + 200 * spec.most * spec.most };
  let planted = false;
  for (let layouts = 0; budget.left > 0; layouts++) {
    if (layouts > 0) yield;
    // Until one layout has worked the request may be impossible, and the answer should come soon.
    budget.left -= spec.width * spec.height * (planted ? 1 : 1 + spec.most / 20);
    const layout = scatter(spec, random);
    if (!layout) continue;
    const network = new Network(layout, random, level === 'easy' ? EASY_DOUBLES : undefined);
    const choosy = layout.islands.length >= ROOMY && layouts < CHOOSY_LAYOUTS;
    if ((choosy && !offersChoices(network.graph)) || !network.plant()) continue;
    planted = true;
    const target = new Target(network.graph, level, ladder);
    if (yield* annealing(network, target, random, budget, () => (choosy ? varietyPenalty(network) : 0)))
      return ok(network.puzzle());
  }

  const fewer = !planted && spec.fewest > (spec.width * spec.height) / 4;
  const remedies = [
    options.islands && (fewer ? 'fewer islands' : 'more islands'),
    // Where the middle falls between two columns, an island there would touch its image.
    spec.symmetry && spec.width % 2 === 0 && 'an odd width',
    spec.symmetry && 'no symmetry',
    'a larger board',
  ];
  return fail(
    'cannot-generate',
    `No ${level} ${spec.width}×${spec.height} puzzle with ${spec.fewest} islands was found within the work budget. ` +
      `Try ${remedies.filter(Boolean).join(', ')} or another level.`,
  );
}

/** Whether a layout has lines that cross, and enough of them for a loop and a choice besides. */
function offersChoices({ lineCount, islandCount, crossings }: Graph): boolean {
  return lineCount > islandCount && crossings.some((others) => others.length > 0);
}

/** A point for having no loop, and one for each different clue short of enough. */
function varietyPenalty({ graph, used }: Network): number {
  let seen = 0;
  let distinct = 0;
  for (let island = 0; island < graph.islandCount && distinct < DISTINCT_CLUES; island++) {
    const bit = 1 << graph.clues[island];
    if (!(seen & bit)) distinct++;
    seen |= bit;
  }
  return DISTINCT_CLUES - distinct + (used < graph.islandCount ? 1 : 0);
}
