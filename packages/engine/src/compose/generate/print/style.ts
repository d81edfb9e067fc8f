import type { Level, StandardLevel } from '../../../deduce/ladder.ts';
import type { Random } from '../../random.ts';
import { type Designer, gameDesigner, varietyPenalty } from '../designer.ts';
import { boardSpecFor, type GenerateOptions } from '../options.ts';
import { Arrangement } from './arrange.ts';
import { PROFILES } from './profiles.ts';
import { StyledNetwork } from './styled-network.ts';
import { type Profile, roomFor } from './traits.ts';

/** How much the search for the level may add to a network's misfit, and how much more after each one that failed. */
const SLACK = 2;
const MORE_SLACK = 0.5;
const USUAL_ISLANDS = 90;
/** An airy profile would leave a small board too thin, so up to this many islands it has the game style's at least. */
const FEW_ISLANDS = 30;
/** A profile keeps its turn for this many layouts, or those with many loops would seldom have one. */
const OWN_LAYOUTS = 5;
/** A tiny board has only a few layouts that fit any profile. After this many, most tries are in the game style. */
const FITTED_LAYOUTS = 30;
/** The most islands that the game style has on such a board. */
const TINY = 15;

/** A full board in the manner of one of the profiles, as if several setters took turns. */
export function printDesigner(options: GenerateOptions, random: Random): Designer {
  const usual = boardSpecFor({ ...options, islands: undefined });
  // Classic medium has the techniques of standard easy, and classic hard reaches as far as fiendish.
  const level = options.ladder === 'classic' ? (options.level === 'hard' ? 'fiendish' : 'easy') : options.level;
  let layouts = 0;
  let profile = drawProfile(level, random);
  return function* () {
    if (usual.most <= TINY && layouts >= FITTED_LAYOUTS && random(10) > 0)
      return yield* gameDesigner(options, random)();
    if (layouts >= OWN_LAYOUTS) {
      const next = drawProfile(level, random);
      // An airy board is easier to find, so it must not take the turn of a full one until that has had many tries.
      if (next.islands >= 0.95 * profile.islands || layouts >= FITTED_LAYOUTS) profile = next;
    }
    const wanted = Math.floor(profile.islands * roomFor('islands', usual, 0) + random(1000) / 1000);
    const most = options.islands ?? Math.max(wanted, Math.min(usual.most, FEW_ISLANDS));
    const airier = { ...options, islands: most < usual.most ? most : undefined };
    const start = yield* gameDesigner(airier, random)();
    if (!start) return undefined;
    // The same share of a large board's counts makes a far greater misfit.
    const size = Math.max(1, most / USUAL_ISLANDS);
    const slack = (SLACK + MORE_SLACK * layouts++) * size * size;
    const arrangement = new Arrangement(start.network, { ...usual, most }, profile, random);
    const layout = yield* arrangement.arranging();
    if (options.islands && layout.islands.length !== options.islands) return undefined;
    const network = new StyledNetwork(layout, random, profile);
    network.lay((line) => arrangement.isBridged(line));
    yield* network.styling();
    // What this layout cannot reach is forgiven.
    const allowed = network.tally.misfit() + slack;
    const penalty = (): number =>
      varietyPenalty(network.graph) + Math.max(0, Math.ceil(network.tally.misfit() - allowed));
    return { network, penalty };
  };
}

/** Each profile is drawn as often as it was found among the published puzzles of this level. */
function drawProfile(level: Level, random: Random): Profile {
  const shares = PROFILES[level as StandardLevel];
  let left = random(shares.reduce((sum, share) => sum + share));
  const column = shares.findIndex((share) => (left -= share) < 0);
  return Object.fromEntries(Object.entries(PROFILES).map(([trait, row]) => [trait, row[column] / 1000])) as Profile;
}
