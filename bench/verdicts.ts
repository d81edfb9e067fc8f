// Verdicts and full grades beside the bare verdicts of a general solver, OR-Tools CP-SAT.
import { writeRows } from '@hashi-kit/engine';
import { type Baseline, timeBaseline } from './baseline.ts';
import { timeCold, type Timing } from './cold.ts';
import type { PuzzleSet } from './puzzles.ts';
import { raceRow, type Row } from './row.ts';
import { quantile, sum } from './timing.ts';

/** The baseline takes seconds over a puzzle of this many islands, so a set of such puzzles is thinned. */
const LARGE = 100;
const STRIDE = 10;

export async function verdictRows(sets: readonly PuzzleSet[], baseline: Baseline | undefined): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { name, puzzles: all } of sets) {
    const sizes = all.map(({ islands }) => islands.length);
    const stride = quantile(sizes, 0.1) >= LARGE ? STRIDE : 1;
    // The baseline takes no unnumbered islands.
    const puzzles = all.filter(({ islands }, index) => index % stride === 0 && islands.every(({ clue }) => clue));
    if (puzzles.length === 0) continue;
    const subject = `${name}, mean of ${stride > 1 ? 'every tenth, ' : ''}${puzzles.length}`;
    const solved = await timeCold('solve', puzzles);
    const peer = baseline && timeBaseline(puzzles, baseline);
    const differing = peer?.findIndex(({ outcome }, index) => outcome !== solved[index].outcome) ?? -1;
    if (differing >= 0)
      throw new Error(`${name}: the baseline disagrees on ${writeRows(puzzles[differing]).join('/')}`);

    const peerMs = peer && meanOf(peer);
    rows.push(raceRow(`Verdict: ${subject}`, meanOf(solved), 'CP-SAT', peerMs));
    // Only a unique puzzle has a grade.
    if (solved.some(({ outcome }) => outcome !== 'unique')) continue;
    rows.push(raceRow(`Full grade: ${subject}`, meanOf(await timeCold('grade', puzzles)), 'CP-SAT verdict', peerMs));
  }
  return rows;
}

function meanOf(timings: readonly Timing[]): number {
  return sum(timings.map(({ ms }) => ms)) / timings.length;
}
