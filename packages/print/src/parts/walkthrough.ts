import type { Level } from '@hashi-kit/engine';
import { tracing } from '@hashi-kit/engine/internal/deduce';
import { buildGraph, finish, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import { type Design, has } from '../plan/design.ts';
import { type Draft, together } from '../plan/flow.ts';
import { heading, paragraph } from '../plan/text.ts';
import type { Numbered } from '../puzzles/piece.ts';
import { EXAMPLES } from './examples.ts';
import { panelPages } from './panel-pages.ts';
import { fullPanels, type Panel, shortPanels } from './panels.ts';
import { anchorOf, creditOf, nameLevel, nameOf } from './wording.ts';

/** In points. A beginner reads these pictures, so they are larger than a walkthrough's. */
const EXAMPLE_CELL = 16;
const NUMBERING = 'Rows are numbered down the side, and columns along the top.';
const KEY =
  'A dashed line means at least one bridge, with a second still possible, and a cross means none. ' +
  'Each step shades the line that it changes and rings the islands that it argues from.';

/** A small puzzle of the book's highest level, solved in brief, so that each technique the reader needs is shown once. */
export function examplePages(design: Design, level: Level): Draft[] {
  const { ladder } = design.settings;
  const graph = buildGraph(puzzleOf(EXAMPLES[ladder][level]!));
  const { steps } = finish(tracing(graph, ladder));
  const panels = [startPanel(NUMBERING), ...shortPanels(graph, steps)];
  const title = 'A worked example';
  const opening = [
    heading(design, title),
    ...paragraph(design, `Here is a small puzzle, solved from start to finish. ${KEY}`, design.styles.body),
  ];
  return panelPages(design, { title, opening, puzzle: graph.puzzle, panels, wantedCell: EXAMPLE_CELL });
}

/** Every step of one puzzle. `name` is what the document calls it, if it is the only one. */
export function walkthroughPages(design: Design, piece: Numbered, name?: string): Draft[] {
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
  const start = startPanel(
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
  return panelPages(design, { title, opening, puzzle, panels: [start, ...fullPanels(buildGraph(puzzle), steps)] });
}

function startPanel(text: string): Panel {
  return { label: 'The puzzle', paragraphs: [text], position: () => ({}) };
}
