import { buildGraph } from '@hashi-kit/engine/internal/rules';
import { type Design, has } from '../../layout/design.ts';
import { type PageDraft, together } from '../../layout/flow.ts';
import { heading, paragraph } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { figurePages } from './figure-pages.ts';
import { fullFigures, type Figure } from './step-figures.ts';
import { anchorOf, creditOf, nameLevel, nameOf } from '../../layout/wording.ts';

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
  const remark = level === null ? 'steps.not-unique' : level === 'ungraded' ? 'steps.unfinished' : 'steps.numbering';
  const start: Figure = { label: t('steps.start'), paragraphs: [t(remark)], position: () => ({}) };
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
