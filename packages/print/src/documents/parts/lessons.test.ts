import { grade, type Step, type Technique } from '@hashi-kit/engine';
import { boundsAfter, focusOf, RUNGS, tracing } from '@hashi-kit/engine/internal/deduce';
import {
  bridgesAt,
  buildGraph,
  countsOf,
  finish,
  islandAt,
  otherEnd,
  puzzleOf,
} from '@hashi-kit/engine/internal/rules';
import { describe, expect, test } from 'vitest';
import { dictionaryOf, LANGUAGES } from '../../input/words/words.ts';
import { countsAfter, islandsOf, LESSONS, PATTERNS } from './lessons.ts';

test.each(Object.entries(PATTERNS))(
  'the pattern "%s" shows what the engine finds, whatever each ? is',
  (_, pattern) => {
    const graph = buildGraph(puzzleOf(pattern.rows));
    const { min, max } = boundsAfter(graph, finish(tracing(graph, 'standard')).steps);
    const shown = countsAfter(graph, [pattern]);
    for (const [line, count] of shown) expect(count === 0 ? max[line] : min[line]).toBe(count);
    // No certain bridge of a ringed island is left out.
    for (const line of islandsOf(pattern.rings).flatMap((island) => graph.linesAt[island]))
      expect(shown.get(line) ?? 0).toBe(min[line]);
  },
);

describe.each(Object.keys(LESSONS) as Technique[])('the worked example of %s', (technique) => {
  const { rows, moves } = LESSONS[technique];
  const puzzle = puzzleOf(rows);
  const graph = buildGraph(puzzle);
  const sure = moves.filter(({ isTrial }) => !isTrial);
  const { steps } = finish(tracing(graph, 'standard'));
  const countsIn = (drawn: Map<number, number>) => Array.from(graph.first, (_, line) => drawn.get(line) ?? 0);

  test('is a sound puzzle of each level that it stands for', () => {
    for (const ladder of ['standard', 'classic'] as const) {
      const level = RUNGS[ladder].find((rung) => rung.technique === technique)?.level;
      if (level) expect(finish(tracing(graph, ladder)).level).toBe(level);
    }
    expect(grade(puzzle).verdict).toBe('unique');
  });

  test('draws only bridges of the solution, and ends with all of them', () => {
    const solution = countsOf(graph, grade(puzzle).solutions[0]);
    for (const move of sure)
      for (const [line, count] of countsAfter(graph, [move]))
        expect(count === 0 ? solution[line] === 0 : count <= solution[line]).toBe(true);
    expect(countsIn(countsAfter(graph, sure))).toEqual([...solution]);
  });

  test.each(['', 'children.'] as const)('names the same islands in every language, in its %slesson texts', (prefix) => {
    for (const number of [1, 2, 3, 4] as const) {
      const [english, ...others] = LANGUAGES.map((language) => {
        const text = dictionaryOf(language)[`${prefix}lesson.${technique}.${number}`] as string;
        // "A" is also a word in English and Spanish.
        return [...new Set(text.match(/(?<!\p{Script=Latin})[B-H](?![\p{Script=Latin}]|’[^s])/gu))].sort();
      });
      for (const letters of others) expect(letters).toEqual(english);
    }
  });

  const at = moves.findIndex(({ isTrial }) => isTrial);
  if (at < 0) return;
  const hard = steps.findIndex((step) => step.technique === technique);

  test('comes to its trial with just the bridges that easier techniques give', () => {
    expect(countsIn(countsAfter(graph, moves.slice(0, at)))).toEqual(boundsAfter(graph, steps.slice(0, hard)).min);
  });

  test('rings the islands that the trial finishes and cuts off, as the engine does', () => {
    const counts = countsIn(countsAfter(graph, moves.slice(0, at + 1)));
    const ringed = islandsOf(moves[at].rings);
    for (const island of ringed) {
      expect(bridgesAt(graph, counts, island)).toBe(graph.clues[island]);
      for (const line of graph.linesAt[island])
        if (counts[line] > 0) expect(ringed).toContain(otherEnd(graph, line, island));
    }
    expect(
      cutOffBy(steps[hard])
        .map((cell) => islandAt(puzzle, cell))
        .sort(),
    ).toEqual(ringed);
  });
});

function cutOffBy(step: Step) {
  if (step.technique !== 'island-analysis') return focusOf(step).islands;
  return step.evidence.ways.flatMap(({ contradiction }) =>
    contradiction?.kind === 'sealed' ? contradiction.group : [],
  );
}
