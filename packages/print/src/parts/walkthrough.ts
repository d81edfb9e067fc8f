import type { Ladder, Level } from '@hashi-kit/engine';
import { tracing } from '@hashi-kit/engine/internal/deduce';
import { buildGraph, finish, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import { type Design, has } from '../plan/design.ts';
import { type PageDraft, together } from '../plan/flow.ts';
import { heading, paragraph } from '../plan/text.ts';
import type { Numbered } from '../puzzles/puzzle.ts';
import { figurePages } from './figure-pages.ts';
import { fullFigures, type Figure, shortFigures } from './step-figures.ts';
import { anchorOf, creditOf, nameLevel, nameOf } from './wording.ts';

/** A small puzzle of each level, chosen because its short trace uses every technique up to that level. */
const EXAMPLES: Readonly<Record<Ladder, Partial<Record<Level, string>>>> = {
  standard: {
    easy: '3....3./..1..../4....2./......./6.5...1/......./4.3....',
    normal: '2....4./......./.2.4.4./......./...4..2/......./.2.3.1.',
    hard: '...2.2./......./...4.2./......./2..6..2/......./1..2.1.',
    crazy: '2..3..3/......./4..5.2./......./5.2..1./...2..2/2....1.',
    fiendish: '..2.2../2.....2/......./3.5.3.4/......./..3.1../2.....3',
  },
  classic: {
    easy: '4.6.3.2/......./4.....3/..2..../6.....4/......./2......',
    medium: '4..5..2/......./....2../4..3..2/......./1....../....3.2',
    hard: '2.5.3.2/......./2.....2/..2..../4.....2/......./2......',
  },
};

/** In points. A beginner reads these pictures, so they are larger than a walkthrough's. */
const EXAMPLE_CELL = 16;
const NUMBERING = 'Rows are numbered down the side, and columns along the top.';
const KEY =
  'A dashed line means at least one bridge, with a second still possible, and a cross means none. ' +
  'Each step shades the line that it changes and rings the islands that it argues from.';

/** A small puzzle of the book's highest level, solved in brief, so that each technique the reader needs is shown once. */
export function examplePages(design: Design, level: Level): PageDraft[] {
  const { ladder } = design.settings;
  const graph = buildGraph(puzzleOf(EXAMPLES[ladder][level]!));
  const { steps } = finish(tracing(graph, ladder));
  const figures = [startFigure(NUMBERING), ...shortFigures(graph, steps)];
  const title = 'A worked example';
  const opening = [
    heading(design, title),
    ...paragraph(design, `Here is a small puzzle, solved from start to finish. ${KEY}`, design.styles.body),
  ];
  return figurePages(design, { title, opening, puzzle: graph.puzzle, figures, wantedCell: EXAMPLE_CELL });
}

/** Every step of one puzzle. `name` is what the document calls it, if it is the only one. */
export function walkthroughPages(design: Design, piece: Numbered, name?: string): PageDraft[] {
  const { puzzle, steps = [], level } = piece;
  const { styles, space } = design;
  const standsAlone = design.settings.layout === 'walkthrough';
  const title = name === undefined ? `Puzzle ${piece.number}, step by step` : 'Step by step';
  const facts = [
    name === undefined ? nameOf(piece) : standsAlone ? title : name,
    creditOf(piece),
    has(design, 'levels') && level && nameLevel(level),
    counted(steps.length, 'step'),
  ];
  const start = startFigure(
    level === null
      ? 'There are no steps, because it is not known to have exactly one solution.'
      : level === 'ungraded'
        ? 'The steps shown do not reach the end of this puzzle.'
        : NUMBERING,
  );
  const anchors = standsAlone ? [anchorOf('puzzle', piece)] : [];
  const opening = [
    { ...heading(design, name !== undefined && standsAlone ? name : title), anchors },
    ...paragraph(design, facts.filter(Boolean).join(' · '), { ...styles.body, face: 'italic' }, undefined, 3),
    ...together(paragraph(design, KEY, styles.note), space * 0.3),
  ];
  return figurePages(design, { title, opening, puzzle, figures: [start, ...fullFigures(buildGraph(puzzle), steps)] });
}

function startFigure(text: string): Figure {
  return { label: 'The puzzle', paragraphs: [text], position: () => ({}) };
}
