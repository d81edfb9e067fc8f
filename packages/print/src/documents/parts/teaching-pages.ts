import { type Level, LEVELS, type Technique } from '@hashi-kit/engine';
import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import { buildGraph, type Graph, puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { LineLook, Position } from '@hashi-kit/scene/internal';
import type { Assessed } from '../../input/puzzles/puzzle.ts';
import { SUPPOSED } from '../../layout/board.ts';
import { type Design, has } from '../../layout/design.ts';
import type { PageDraft } from '../../layout/flow.ts';
import { nameLevel } from '../../layout/wording.ts';
import { illustratedPages } from './illustrated-pages.ts';
import { countsAfter, islandsOf, LESSONS, lettersOn, type Move, PATTERNS } from './lessons.ts';

/** The technique that a level adds to those below it. */
export function techniqueOf({ settings }: Design, level: Assessed['level']): Technique | undefined {
  return RUNGS[settings.ladder].findLast((rung) => rung.level === level)?.technique;
}

/** The patterns that start a puzzle, and then a worked example for each level in the book, easiest first. */
export function teachingPages(design: Design, pieces: readonly Assessed[]): PageDraft[] {
  const levels = LEVELS[design.settings.ladder].filter((level) => pieces.some((piece) => piece.level === level));
  const title = design.t('example.title', { count: levels.length });
  const examples = levels.flatMap((level) => examplePages(design, level));
  return [
    ...patternPages(design).map((page, index) => ({ ...page, isSample: index === 0 })),
    ...examples.map((page, index) => ({ ...page, head: title, chapter: index === 0 ? { title } : undefined })),
  ];
}

function patternPages(design: Design): PageDraft[] {
  const { t } = design;
  const rows = (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).map((name) => {
    const puzzle = puzzleOf(PATTERNS[name].rows);
    const position = positionOf(buildGraph(puzzle), [], PATTERNS[name]);
    return { title: t(`pattern.${name}`), text: t(`pattern.${name}.text`), picture: { puzzle, position } };
  });
  return illustratedPages(design, t('patterns.title'), t('patterns.introduction'), rows);
}

function examplePages(design: Design, level: Level): PageDraft[] {
  const { t } = design;
  const technique = techniqueOf(design, level)!;
  const { rows: spelt, moves } = LESSONS[technique];
  const puzzle = puzzleOf(spelt);
  const graph = buildGraph(puzzle);
  const letters = { islands: lettersOn(puzzle), lines: [] };
  const rows = ([1, 2, 3, 4] as const).map((number) => ({
    text: t(`lesson.${technique}.${number}`),
    picture: { puzzle, letters, position: positionOf(graph, moves.slice(0, number - 1), moves[number - 1]) },
  }));
  const lesson = t(`lesson.${technique}`);
  const both = `${nameLevel(design, level)} · ${lesson}`;
  const fits = design.type.widthOf(both, design.styles.heading) * 0.8 <= design.width;
  const title = !has(design, 'levels') ? lesson : fits ? both : nameLevel(design, level);
  const [first, ...rest] = illustratedPages(design, title, t(`lesson.${technique}.idea`), rows);
  return [{ ...first, anchors: [`example ${level}`] }, ...rest];
}

/** The bridges of earlier moves, and a move's own shaded. Those of a trial are grey, and crosses are not kept. */
function positionOf(graph: Graph, earlier: readonly Move[], move: Move): Position {
  const before = countsAfter(
    graph,
    earlier.filter(({ isTrial }) => !isTrial),
  );
  const now = countsAfter(graph, [move]);
  const ringed = islandsOf(move.rings);
  const lookOf = (line: number): LineLook => {
    const count = now.get(line);
    if (count === undefined) return { count: before.get(line) };
    return count === 0 ? { cross: true } : { count, halo: true, states: move.isTrial ? [SUPPOSED] : [] };
  };
  return {
    lines: Array.from(graph.first, (_, line) => lookOf(line)),
    islands: graph.puzzle.islands.map((_, island) =>
      ringed.includes(island) ? { ring: move.isTrial ? 'dashed' : 'solid' } : undefined,
    ),
  };
}
