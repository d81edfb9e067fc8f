// How often repair and numbering succeed, and what they cost. Every result is judged afresh by the solver or the grader.
import { grade, type Ladder, LEVELS, numberIslands, type Puzzle, repair, solve } from '@hashi-kit/engine';
import { ambiguousNetwork, erased, SLIPS, spoil } from '../packages/engine/src/compose/testing/spoil.ts';

export interface Tally {
  readonly name: string;
  readonly puzzles: number;
  readonly met: number;
  /** Processor time a puzzle. */
  readonly medianMs: number;
  readonly worstMs: number;
}

interface Trial {
  readonly met: boolean;
  readonly ms: number;
}

/** Spoils each unique puzzle by one slip, the kinds in turn, and counts the repairs of one edit: in all, then by kind. */
export function measureSpoilt(puzzles: readonly Puzzle[], seed = 'spoil'): Tally[] {
  const trials = puzzles.map((puzzle, index) => {
    for (let turn = 0; turn < SLIPS.length; turn++) {
      const slip = SLIPS[(index + turn) % SLIPS.length];
      const spoilt = spoil(puzzle, slip, `${seed}/${index}`);
      if (spoilt) return { slip, ...tryRepair(spoilt, 1) };
    }
    throw new Error(`No slip spoils puzzle ${index + 1}.`);
  });
  const byKind = SLIPS.map((kind) =>
    tally(
      `of those: ${kind}`,
      trials.filter(({ slip }) => slip === kind),
    ),
  );
  return [tally('spoilt, unique in one edit', trials), ...byKind];
}

/** Counts the random 10×14 networks with several solutions that are made unique within three edits. */
export function measureNetworks(count: number, seed = 'network'): Tally {
  const networks = Array.from({ length: count }, (_, index) =>
    ambiguousNetwork(10, 14, 31 + (index % 8), `${seed}/${index}`),
  );
  return tally(
    'random networks, unique in three edits',
    networks.map((puzzle) => tryRepair(puzzle, 3)),
  );
}

/** Erases each puzzle's clues and numbers it again at every level: how often it is unique, then how often on level. */
export function measureNumbering(puzzles: readonly Puzzle[], ladder: Ladder = 'standard'): Tally[] {
  const byLevel = LEVELS[ladder].map((level) => {
    const trials = puzzles.map((puzzle, seed) => {
      const layout = { ...puzzle, islands: puzzle.islands.map(erased) };
      const [result, ms] = timed(() => numberIslands(layout, { level, ladder, seed }));
      const report = result.ok && isNumberingOf(result.value.puzzle, layout) ? grade(result.value.puzzle) : undefined;
      return {
        ms,
        unique: report?.verdict === 'unique',
        met: report?.[ladder === 'classic' ? 'classic' : 'level'] === level,
      };
    });
    return { level, trials };
  });
  const all = byLevel.flatMap(({ trials }) => trials.map(({ unique, ms }) => ({ met: unique, ms })));
  return [
    tally('numbered, unique', all),
    ...byLevel.map(({ level, trials }) => tally(`numbered ${level} as asked`, trials)),
  ];
}

/** Counts the unique puzzles that are brought to each level within three edits, leaving out those already there. */
export function measureRelevelling(puzzles: readonly Puzzle[]): Tally[] {
  return LEVELS.standard.map((level) => {
    const trials = puzzles
      .filter((puzzle) => grade(puzzle).level !== level)
      .map((puzzle) => {
        const [[best], ms] = timed(() => repair(puzzle, { level }));
        return { ms, met: best?.edits.length <= 3 && grade(best.puzzle).level === level };
      });
    return tally(`brought to ${level} in three edits`, trials);
  });
}

function tryRepair(puzzle: Puzzle, mostEdits: number): Trial {
  const [[best], ms] = timed(() => repair(puzzle));
  return { ms, met: best?.edits.length <= mostEdits && solve(best.puzzle).verdict === 'unique' };
}

function isNumberingOf({ islands }: Puzzle, layout: Puzzle): boolean {
  return (
    islands.every(({ clue }) => clue !== null) && JSON.stringify(islands.map(erased)) === JSON.stringify(layout.islands)
  );
}

function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

function tally(name: string, trials: readonly Trial[]): Tally {
  const times = trials.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const met = trials.filter((trial) => trial.met).length;
  return { name, puzzles: trials.length, met, medianMs: times[times.length >> 1] ?? 0, worstMs: times.at(-1) ?? 0 };
}
