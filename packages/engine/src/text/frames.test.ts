import { expect, test } from 'vitest';
import { generate } from '../compose/generate/generate.ts';
import { LEVELS } from '../deduce/ladder.ts';
import { findingHint } from '../grade/hint.ts';
import { buildGraph, type Graph } from '../rules/graph.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { solving } from '../solve/verdict.ts';
import { type Frame, frameSentence, hintFrames } from './frames.ts';
import { inEnglish } from './sentence.ts';

function* hintsOf(graph: Graph) {
  const [solution] = finish(solving(graph)).solutions;
  const counts = solution.map(() => 0);
  for (let hint; (hint = finish(findingHint(graph, counts, solution))); counts[hint.line] = hint.count) {
    yield { hint, counts, solution, frames: hintFrames(graph, counts, hint.trace!) };
  }
}

const AMOUNTS: Record<string, number[]> = {
  'no bridge': [0, 0],
  'stays empty': [0, 0],
  'exactly one bridge': [1, 1],
  'a double bridge': [2, 2],
  'at least one bridge': [1, 2],
  'at most one bridge': [0, 1],
};
const AMOUNT = `(${Object.keys(AMOUNTS).join('|')})`;

/** Reads the English sentence as a player would, and lists what the picture does not bear out. */
function untruths(graph: Graph, counts: number[], frame: Frame): string[] {
  const text = frameSentence(frame, inEnglish);
  const drawn = (line: number) => frame.lines.find((each) => each.line === line) ?? { min: counts[line], max: 2 };
  const island = (letter: string) => frame.islands.find((each) => each.letter === letter)!.island;
  const between = (a: string, b: string) =>
    graph.linesAt[island(a)].find((line) => graph.linesAt[island(b)].includes(line))!;
  const sum = (at: number, side: 'min' | 'max', skip = -1) =>
    graph.linesAt[at].reduce((total, line) => total + (line === skip ? 0 : drawn(line)[side]), 0);
  const joinedTo = (start: number, skip = -1) => {
    const group = new Set([start]);
    for (const at of group)
      for (const line of graph.linesAt[at])
        if (line !== skip && drawn(line).min > 0) group.add(graph.first[line]).add(graph.second[line]);
    return [...group];
  };
  const shows = (line: number, amount: string) => [drawn(line).min, drawn(line).max].join() === AMOUNTS[amount].join();
  const needs = (a: string, clue: string) => graph.clues[island(a)] === +clue;
  const decided = frame.lines.find(({ emphasis }) => emphasis)?.line;

  const checks: [string, (...parts: string[]) => boolean][] = [
    [`^(@) .*${AMOUNT} to (@)`, (a, amount, b) => shows(between(a, b), amount)],
    [`left, (@) has ${AMOUNT} to (@)`, (a, amount, b) => shows(between(a, b), amount)],
    [`line (@)(@) (?:has )?${AMOUNT}`, (a, b, amount) => shows(between(a, b), amount)],
    ['(@) needs (\\d)', needs],
    [
      '^(@) .* take only (\\d)',
      (a, n) => sum(island(a), 'max', decided) === +n && drawn(decided!).min === graph.clues[island(a)] - +n,
    ],
    ['^(@) .* just one island', (a) => sum(island(a), 'max', decided) === 0],
    [
      '^(@) needs (\\d). That takes',
      (a, n) => graph.linesAt[island(a)].filter((line) => drawn(line).max).length * 2 === +n,
    ],
    [
      '^(@) needs (\\d) and has (\\d)',
      (a, clue, n) => sum(island(a), 'min', decided) === +n && drawn(decided!).max === +clue - +n,
    ],
    ['^(@) has all', (a) => sum(island(a), 'min') === graph.clues[island(a)]],
    ['^(@) takes a single', (a) => needs(a, '1')],
    ['(@) needs (\\d), but could get only (\\d)', (a, clue, n) => sum(island(a), 'max') === +n && n < clue],
    [
      '(@) would have (\\d) bridges, but needs only (\\d)',
      (a, n, clue) => needs(a, clue) && sum(island(a), 'min') === +n && n > clue,
    ],
    [
      'in line (@)(@) is in the way, so line (@)(@)',
      (a, b, c, d) => drawn(between(a, b)).min > 0 && graph.crossings[between(a, b)].includes(between(c, d)),
    ],
    [
      'line (@)(@) and in line (@)(@) would cross',
      (a, b, c, d) =>
        graph.crossings[between(a, b)].includes(between(c, d)) &&
        drawn(between(a, b)).min * drawn(between(c, d)).min > 0,
    ],
    ['two (\\d)s .* line (@)(@)', (clue, a, b) => needs(a, clue) && needs(b, clue)],
    [
      'group of (\\d+) islands with (@) would',
      (n, a) =>
        joinedTo(island(a)).length === +n &&
        +n < graph.islandCount &&
        joinedTo(island(a)).every((at) => sum(at, 'min') === graph.clues[at]),
    ],
    [
      '(@) has only one way',
      (a) => {
        const group = joinedTo(island(a), decided);
        const isExit = (line: number) =>
          drawn(line).max > 0 && group.includes(graph.first[line]) !== group.includes(graph.second[line]);
        return graph.first.filter((_, line) => isExit(line)).length === 1 && isExit(decided!);
      },
    ],
    [
      'are (\\d+) ways to finish (@)',
      (n, a) => {
        const totals = graph.linesAt[island(a)].reduce(
          (sums, line) =>
            [0, 1, 2].flatMap((count) =>
              count < drawn(line).min || count > drawn(line).max ? [] : sums.map((total) => total + count),
            ),
          [0],
        );
        return totals.filter((total) => total === graph.clues[island(a)]).length === +n;
      },
    ],
    [
      '^Way \\d',
      () =>
        frame.islands.some(
          ({ island: at, emphasis }) =>
            emphasis && sum(at, 'min') === graph.clues[at] && sum(at, 'max') === graph.clues[at],
        ),
    ],
  ];
  const results = checks.flatMap(([pattern, holds]) => {
    const parts = new RegExp(pattern.replaceAll('@', '[A-Z]\\d?(?![a-z])')).exec(text);
    return parts ? [holds(...parts.slice(1)) ? '' : `${text} (${pattern})`] : [];
  });
  return results.length > 0 ? results.filter(Boolean) : [`${text} (nothing checks it)`];
}

test.each(LEVELS.standard)('every frame of every hint of 20 %s puzzles is true of its picture', (level) => {
  const faults: string[] = [];
  for (let seed = 0; seed < 20; seed++) {
    const made = generate({ level, seed });
    if (!made.ok) throw new Error(made.error.message);
    const graph = buildGraph(made.value);
    for (const { hint, counts, solution, frames } of hintsOf(graph)) {
      for (const frame of frames) {
        faults.push(...untruths(graph, counts, frame));
        const facts = frame.lines.filter(({ supposed }) => !supposed);
        if (facts.some(({ line, min, max }) => solution[line] < min || solution[line] > max))
          faults.push('Not the solution');
      }
      expect(frames.at(-1)!.lines).toContainEqual(
        expect.objectContaining({ line: hint.line, min: hint.count, supposed: false }),
      );
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
});

test('an earlier step comes first, unless the player can see it', () => {
  const graph = buildGraph(puzzleOf('2.2/.../2.2'));
  const [{ hint, counts, frames }] = hintsOf(graph);
  expect(frames.map((frame) => frameSentence(frame, inEnglish))).toEqual([
    'A double between two 2s would cut them off from the rest, so line AC has at most one bridge.',
    'A needs 2. Its other lines can take only 1, so it has at least one bridge to B.',
  ]);
  expect(hintFrames(graph, counts, hint.trace!, () => true)).toHaveLength(1);
});
