import type { Graph } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import { annealing, type Budget, type Steering } from '../anneal.ts';
import { boardSpecFor, type GenerateOptions } from './options.ts';
import { type Random, seededRandom } from '../random.ts';
import { resistanceFor, steeringByEffort } from './effort.ts';
import { type Designer, gameDesigner } from './designer.ts';
import { printDesigner } from './print/style.ts';
import { Target } from '../target.ts';

/** A board with fewer islands than this is too small to insist on loops, crossings and varied clues. */
const ROOMY = 9;
/** After this many layouts, stop insisting on those, so that the request can still be met. */
const CHOOSY_LAYOUTS = 300;

/** Or after this many, on a solve that opens as briefly as its effort asks. */
const RESISTING_LAYOUTS = 3;
/** A design in the print style is this many times as much work as one in the game style. */
const PRINT_COST = 5;

/** Why the budget ran out: no layout could be joined up, or no network on one was good enough. */
export type Failure = 'no-layout' | 'no-network';

/** What a caller may choose, beyond the request. */
export interface Tactics {
  /** By default that of the request's style. */
  readonly designerFor?: (options: GenerateOptions, random: Random) => Designer;
  /** By default the print style is steered by effort, and the game style not at all. */
  readonly steering?: Steering;
  /** These turn down a layout, and a finished puzzle. */
  readonly isUsed?: (layout: Puzzle) => boolean;
  readonly isRepeat?: (puzzle: Puzzle) => boolean;
}

/** The search behind `generate`, for a request that is known to be valid. */
export function* composing(options: GenerateOptions, tactics: Tactics = {}): Task<Puzzle | Failure> {
  const { level, ladder = 'standard', seed = 0 } = options;
  const isPrint = options.style === 'print';
  const { designerFor = isPrint ? printDesigner : gameDesigner, steering = isPrint ? steeringByEffort : undefined } =
    tactics;
  const { width, height, most } = boardSpecFor(options);
  const random = seededRandom(seed);
  const budget: Budget = { left: options.budget ?? 5_000_000 + (isPrint ? 400 : 200) * most * most };
  const effort = options.effort ?? random(1001) / 1000;
  const designing = designerFor(options, random);
  let planted = false;
  for (let layouts = 0; budget.left > 0; layouts++) {
    if (layouts > 0) yield;
    // Until one layout has worked the request may be impossible, and the answer should come soon.
    budget.left -= width * height * (planted ? 1 : 1 + most / 20) * (isPrint ? PRINT_COST : 1);
    const design = yield* designing();
    if (!design) continue;
    const { network } = design;
    const choosy = network.graph.islandCount >= ROOMY && layouts < CHOOSY_LAYOUTS;
    if ((choosy && !offersChoices(network.graph)) || tactics.isUsed?.(network.graph.puzzle)) continue;
    planted = true;
    const search = { network, random, budget, penalty: choosy ? design.penalty : () => 0 };
    const resistance = isPrint && layouts < RESISTING_LAYOUTS ? resistanceFor(level, ladder, effort) : 0;
    const target = new Target(network.graph, level, ladder, network.counts, resistance);
    if (!(yield* annealing(search, target))) continue;
    if (steering && !(yield* steering(search, target, effort))) continue;
    const puzzle = network.puzzle();
    if (!tactics.isRepeat?.(puzzle)) return puzzle;
  }
  return planted ? 'no-network' : 'no-layout';
}

/** Whether a layout has lines that cross, and enough of them for a loop and a choice besides. */
function offersChoices({ lineCount, islandCount, crossings }: Graph): boolean {
  return lineCount > islandCount && crossings.some((others) => others.length > 0);
}
