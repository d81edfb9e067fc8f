import type { Graph } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import { annealing, type Budget, type Steering } from '../anneal.ts';
import { boardSpecFor, type GenerateOptions } from './options.ts';
import { seededRandom } from '../random.ts';
import { gameDesigner, printDesigner } from './styles.ts';
import { Target } from '../target.ts';

/** A board with fewer islands than this is too small to insist on loops, crossings and varied clues. */
const ROOMY = 9;
/** After this many layouts, stop insisting on those, so that the request can still be met. */
const CHOOSY_LAYOUTS = 300;

/** Why the budget ran out: no layout could be joined up, or no network on one was good enough. */
export type Failure = 'no-layout' | 'no-network';

/** The search behind `generate`, for a request that is known to be valid. */
export function* composing(
  options: GenerateOptions,
  steering?: Steering,
  designerFor?: typeof printDesigner,
): Task<Puzzle | Failure> {
  const { level, ladder = 'standard', seed = 0 } = options;
  const isPrint = options.style === 'print';
  const spec = boardSpecFor(options);
  const random = seededRandom(seed);
  const budget: Budget = { left: options.budget ?? 5_000_000 + (isPrint ? 400 : 200) * spec.most * spec.most };
  const effort = options.effort ?? seededRandom(`${seed} effort`)(1001) / 1000;
  designerFor ??= isPrint ? printDesigner : gameDesigner;
  const designer = designerFor(spec, options, random, effort);
  let planted = false;
  for (let layouts = 0; budget.left > 0; layouts++) {
    if (layouts > 0) yield;
    // Until one layout has worked the request may be impossible, and the answer should come soon.
    budget.left -= spec.width * spec.height * (planted ? 1 : 1 + spec.most / 20);
    const layout = designer.layout();
    if (!layout) continue;
    const network = designer.networkOn(layout);
    const choosy = network.graph.islandCount >= ROOMY && layouts < CHOOSY_LAYOUTS;
    if ((choosy && !offersChoices(network.graph)) || !network.plant()) continue;
    planted = true;
    const search = { network, random, budget, penalty: choosy ? yield* designer.styling(network) : () => 0 };
    const target = new Target(network.graph, level, ladder);
    if (!(yield* annealing(search, target))) continue;
    if (!steering || (yield* steering(search, target, effort))) return network.puzzle();
  }
  return planted ? 'no-network' : 'no-layout';
}

/** Whether a layout has lines that cross, and enough of them for a loop and a choice besides. */
function offersChoices({ lineCount, islandCount, crossings }: Graph): boolean {
  return lineCount > islandCount && crossings.some((others) => others.length > 0);
}
