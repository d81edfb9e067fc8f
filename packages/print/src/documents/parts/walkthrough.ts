import type { Puzzle } from '@hashi-kit/engine';
import { tracing } from '@hashi-kit/engine/internal/deduce';
import { buildGraph, finish } from '@hashi-kit/engine/internal/rules';
import { type Design, has } from '../../layout/design.ts';
import { type PageDraft, together } from '../../layout/flow.ts';
import { heading, paragraph } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { figurePages } from './figure-pages.ts';
import { fullFigures, type Figure, shortFigures } from './step-figures.ts';
import { anchorOf, creditOf, nameLevel, nameOf } from '../../layout/wording.ts';
import { sentences, type WordKey, type Words } from '../../input/words/words.ts';

/** In points. A beginner reads these pictures, so they are larger than a walkthrough's. */
const EXAMPLE_CELL = 16;

/** A small puzzle of the book's highest level, solved in brief, so that each technique the reader needs is shown once. */
export function examplePages(design: Design, puzzle: Puzzle): PageDraft[] {
  const { settings, t } = design;
  const graph = buildGraph(puzzle);
  const { steps } = finish(tracing(graph, settings.ladder));
  const figures = [startFigure(t, 'steps.numbering'), ...shortFigures(t, graph, steps)];
  const title = t('example.title');
  const opening = [
    heading(design, title),
    ...paragraph(design, sentences([t('example.introduction'), t('steps.key')]), design.styles.body),
  ];
  return figurePages(design, { title, opening, puzzle, figures, wantedCell: EXAMPLE_CELL });
}

/** Every step of one puzzle. `name` is what the document calls it, if it is the only one. */
export function walkthroughPages(design: Design, piece: Numbered, name?: string): PageDraft[] {
  const { puzzle, steps = [], level } = piece;
  const { styles, space, t } = design;
  const standsAlone = design.settings.layout === 'walkthrough';
  const title = name === undefined ? t('steps.title-numbered', { number: piece.number }) : t('steps.title');
  const facts = [
    name === undefined ? nameOf(design, piece) : standsAlone ? title : name,
    creditOf(design, piece),
    has(design, 'levels') && level && nameLevel(design, level),
    t('steps.count', { count: steps.length }),
  ];
  const start = startFigure(
    t,
    level === null ? 'steps.not-unique' : level === 'ungraded' ? 'steps.unfinished' : 'steps.numbering',
  );
  const anchors = standsAlone ? [anchorOf('puzzle', piece)] : [];
  const opening = [
    { ...heading(design, name !== undefined && standsAlone ? name : title), anchors },
    ...paragraph(design, facts.filter(Boolean).join(' · '), { ...styles.body, face: 'italic' }, undefined, 3),
    ...together(paragraph(design, t('steps.key'), styles.note), space * 0.3),
  ];
  return figurePages(design, {
    title,
    opening,
    puzzle,
    figures: [start, ...fullFigures(t, buildGraph(puzzle), steps)],
  });
}

function startFigure(t: Words, text: WordKey): Figure {
  return { label: t('steps.start'), paragraphs: [t(text)], position: () => ({}) };
}
