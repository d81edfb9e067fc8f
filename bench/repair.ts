// How often repair and numbering succeed, and what they cost. Every result is judged afresh by the solver or the grader.
import { grade, LEVELS, numberIslands, type Puzzle, repair, solve } from '@hashi-kit/engine';
import { ambiguousNetwork, erased, SLIPS, spoil } from '../packages/engine/src/compose/testing/spoil.ts';
import { sample } from './puzzles.ts';
import { duration, type Row } from './row.ts';
import { quantile, timed } from './timing.ts';

export interface Tally {
  readonly name: string;
  readonly puzzles: number;
  readonly met: number;
  readonly medianMs: number;
}

interface Trial {
  readonly met: boolean;
  readonly ms: number;
}

/** `puzzles` are unique. */
export function repairRows(puzzles: readonly Puzzle[]): Row[] {
  const tallies = [
    measureSpoilt(sample(puzzles, 200)),
    measureNetworks(200),
    ...measureNumbering(sample(puzzles, 100)),
  ];
  return tallies.map(({ name, puzzles, met, medianMs }) => ({
    what: name,
    ours: `${met} of ${puzzles}, median ${duration(medianMs)}`,
  }));
}

/** Spoils each unique puzzle by one slip, the kinds in turn, and counts the repairs of one edit. */
export function measureSpoilt(puzzles: readonly Puzzle[]): Tally {
  const trials = puzzles.map((puzzle, index) => {
    for (let turn = 0; turn < SLIPS.length; turn++) {
      const slip = SLIPS[(index + turn) % SLIPS.length];
      const spoilt = spoil(puzzle, slip, `spoil/${index}`);
      if (spoilt) return tryRepair(spoilt, 1);
    }
    throw new Error(`No slip spoils puzzle ${index + 1}.`);
  });
  return tally('Repair after one slip: unique in one edit', trials);
}

/** Counts the random 10×14 networks with several solutions that are made unique within three edits. */
export function measureNetworks(count: number): Tally {
  const networks = Array.from({ length: count }, (_, index) =>
    ambiguousNetwork(10, 14, 31 + (index % 8), `network/${index}`),
  );
  return tally(
    'Repair a random 10×14 network: unique in three edits',
    networks.map((puzzle) => tryRepair(puzzle, 3)),
  );
}

/** Erases each puzzle's clues and numbers it again at every level: how often it is unique, then how often on level. */
export function measureNumbering(puzzles: readonly Puzzle[]): Tally[] {
  const byLevel = LEVELS.standard.map((level) => {
    const trials = puzzles.map((puzzle, seed) => {
      const layout = { ...puzzle, islands: puzzle.islands.map(erased) };
      const [result, ms] = timed(() => numberIslands(layout, { level, seed }));
      const report = result.ok && isNumberingOf(result.value.puzzle, layout) ? grade(result.value.puzzle) : undefined;
      return {
        ms,
        unique: report?.verdict === 'unique',
        met: report?.level === level,
      };
    });
    return { level, trials };
  });
  const all = byLevel.flatMap(({ trials }) => trials.map(({ unique, ms }) => ({ met: unique, ms })));
  return [
    tally('Number an erased puzzle: unique', all),
    ...byLevel.map(({ level, trials }) => tally(`Number an erased puzzle: ${level} as asked`, trials)),
  ];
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

function tally(name: string, trials: readonly Trial[]): Tally {
  const times = trials.map(({ ms }) => ms);
  const met = trials.filter((trial) => trial.met).length;
  return { name, puzzles: trials.length, met, medianMs: quantile(times, 0.5) };
}
