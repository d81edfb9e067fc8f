import { type Entry, type Puzzle, writeCode } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import { grading, levelOn } from '@hashi-kit/engine/internal/grade';
import type { Task } from '@hashi-kit/engine/internal/rules';
import { reporting, type Work } from '../progress.ts';
import type { Settings } from '../settings/settings.ts';
import { hardPlace } from './hard-place.ts';
import type { Assessment, Assessed } from './puzzle.ts';

type Needs = Pick<Settings, 'ladder' | 'hints' | 'walkthrough'>;

/** Solves and grades each puzzle. `known` keeps the results for the next call. */
export function* assessing(
  entries: readonly Entry[],
  settings: Needs,
  known: Map<string, Assessment>,
): Work<Assessed[]> {
  const { ladder, hints, walkthrough } = settings;
  const total = entries.length;
  const pieces: Assessed[] = [];
  for (const { puzzle, name, author, date, extra } of entries) {
    const request = [ladder, hints, walkthrough, writeCode(puzzle)].join();
    if (!known.has(request)) {
      known.set(
        request,
        yield* reporting(assessment(puzzle, settings), { phase: 'grading', done: pieces.length, total }),
      );
    }
    pieces.push({ puzzle, name, author, date, extra, source: pieces.length + 1, ...known.get(request)! });
    yield { phase: 'grading', done: pieces.length, total };
  }
  return pieces;
}

function* assessment(puzzle: Puzzle, { ladder, hints, walkthrough }: Needs): Task<Assessment> {
  const { verdict, solutions, score, steps, ...levels } = yield* grading(puzzle, { ladder });
  const [solution] = solutions;
  return {
    verdict,
    level: levelOn(ladder, levels),
    score,
    solution,
    key: canonicalKey(puzzle),
    hint: hints && verdict === 'unique' ? hardPlace(puzzle, steps, solution) : undefined,
    steps: walkthrough ? steps : undefined,
  };
}
