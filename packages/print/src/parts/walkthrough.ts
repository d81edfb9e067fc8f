import type { Level } from '@hashi-kit/engine';
import { tracing } from '@hashi-kit/engine/internal/deduce';
import { buildGraph, finish, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { type Design, has } from '../plan/design.ts';
import { chapterPages, type Draft, together } from '../plan/flow.ts';
import { heading, paragraph } from '../plan/text.ts';
import type { Numbered } from '../puzzles/piece.ts';
import { EXAMPLES } from './examples.ts';
import { panelGrid } from './panel-grid.ts';
import { fullPanels, type Panel, shortPanels } from './panels.ts';
import { anchorOf, counted, creditOf, nameLevel, nameOf } from './wording.ts';

const KEY =
  'A dashed line means at least one bridge, with a second still possible, and a cross means none. ' +
  'Each step shades the line that it settles and rings the islands that it argues from.';

/** A small puzzle of the book's highest level, solved in brief, so that each technique the reader needs is shown once. */
export function examplePages(design: Design, level: Level): Draft[] {
  const { ladder } = design.settings;
  const graph = buildGraph(puzzleOf(EXAMPLES[ladder][level]!));
  const { steps } = finish(tracing(graph, ladder));
  const start = startPanel('Rows are numbered down the side, and columns along the top.');
  const title = 'A worked example';
  const blocks = [
    heading(design, title),
    ...paragraph(design, `Here is a small puzzle, solved from start to finish. ${KEY}`, design.styles.body),
    ...panelGrid(design, graph.puzzle, [start, ...shortPanels(graph, steps)]),
  ];
  return chapterPages({ title }, blocks, design.height);
}

/** Every step of one puzzle. `name` is what the document calls it, if it is the only one. */
export function walkthroughPages(design: Design, piece: Numbered, name?: string): Draft[] {
  const { puzzle, steps = [], level } = piece;
  const { styles, space } = design;
  const title = name === undefined ? `Puzzle ${piece.number}, step by step` : 'Step by step';
  const facts = [
    name ?? nameOf(piece),
    creditOf(piece),
    has(design, 'levels') && level && nameLevel(level),
    counted(steps.length, 'step'),
  ];
  const start = startPanel(
    level === null
      ? 'There are no steps, because it is not known to have exactly one solution.'
      : level === 'ungraded'
        ? 'The steps shown do not reach the end of this puzzle.'
        : '',
  );
  const anchors = design.settings.layout === 'walkthrough' ? [anchorOf('puzzle', piece)] : [];
  const blocks = [
    { ...heading(design, title), anchors },
    ...paragraph(design, facts.filter(Boolean).join(' · '), { ...styles.body, face: 'italic' }, undefined, 3),
    ...together(paragraph(design, KEY, styles.note), space * 0.3),
    ...panelGrid(design, puzzle, [start, ...fullPanels(buildGraph(puzzle), steps)]),
  ];
  return chapterPages({ title }, blocks, design.height);
}

function startPanel(text: string): Panel {
  return { label: 'The puzzle', paragraphs: [text], position: () => ({}) };
}
