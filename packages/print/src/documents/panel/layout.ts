import { buildGraph } from '@hashi-kit/engine/internal/rules';
import { bridgesPosition } from '@hashi-kit/scene/internal';
import { gaugeWidth, levelGauge } from '../parts/level-gauge.ts';
import { creditOf, levelLabel, ownNameOf } from '../../layout/wording.ts';
import { cellToFit, spanOf } from '../../layout/board.ts';
import type { Job } from '../../layout/design.ts';
import { type Block, stack, together } from '../../layout/flow.ts';
import { type Item, shift } from '../../layout/page.ts';
import { CAP_HEIGHT, fitLines, hairline, line, lineBlocks } from '../../layout/text.ts';
import { type Numbered, ownNumberOf } from '../../input/puzzles/puzzle.ts';
import { type Style, wrap } from '../../layout/type/lines.ts';
import { inCapitals, nameDate } from '../../input/words/words.ts';
import type { PANEL_PARTS, PanelSettings } from '../../input/settings/panel.ts';

/** A job for panels of one width, in points. */
export interface PanelJob extends Job {
  readonly panel: PanelSettings;
  readonly width: number;
}

/** Kept clear at the sides, for letters that lean out of their boxes. */
const INSET = 0.5;
/** In points: the cell at which a solution's digits are 6 pt, which newsprint still holds. */
const SOLUTION_CELL = 9;
const SOLUTION_TYPE = 6;

const shows = ({ panel }: PanelJob, part: (typeof PANEL_PARTS)[number]): boolean => !panel.omit?.includes(part);

/** Type grows a little with the column, from 7 pt. */
function stylesOf({ width }: PanelJob): Record<'title' | 'name' | 'text' | 'label', Style> {
  const size = Math.min(10, Math.max(7, Math.round(width / 18) / 2));
  return {
    title: { face: 'display', size: size * 2.6, leading: size * 2.9 },
    name: { face: 'sans', size: size * 1.2, leading: size * 1.55 },
    text: { face: 'roman', size, leading: size * 1.27 },
    label: { face: 'sans', size: size * 0.93, leading: size * 1.4, tracking: 0.04 },
  };
}

/** One day's panel, in solid black alone, and the side of its puzzle's cells. */
export function layOutPanel(
  job: PanelJob,
  piece: Numbered,
  previous?: Numbered,
): { items: readonly Item[]; height: number; cell: number } {
  const { width, settings, panel, t } = job;
  const styles = stylesOf(job);
  const gap = styles.text.size * 0.6;
  const shaped = { puzzle: piece.puzzle, framed: true };
  const cell = cellToFit(shaped, width, Infinity);
  const frame = { radius: 0, weight: 0.75, ink: 1 };
  const board = {
    kind: 'board',
    x: 0,
    y: 0,
    ...shaped,
    cell,
    leastType: 7,
    dots: settings.dots,
    frame,
    solid: true,
  } as const;
  const credit = panel.credit ?? creditOf(job, piece);
  const solution = previous && shows(job, 'solution') ? solutionBlocks(job, previous, credit) : undefined;
  const whole = stack([
    { height: 2, draw: () => [{ ...hairline(0, 1, width), weight: 2 }] },
    ...together(
      pair(job, { text: panel.title?.trim() || t('book.title'), style: styles.title }, nameFor(job, piece)),
      gap * 0.3,
    ),
    ...dateLine(job, piece),
    { height: spanOf(shaped).down * cell, gap: gap * 0.6, draw: () => [board] },
    ...together(text(job, shows(job, 'rules') ? t('panel.rules') : '', styles.text), gap),
    ...together(solution ?? text(job, credit, { ...styles.text, face: 'italic' }, width, 3), gap),
    { height: 0.75, gap, draw: () => [hairline(0, 0.375, width)] },
  ]);
  return { items: whole.draw(() => undefined), height: Math.ceil(whole.height), cell };
}

function text(job: PanelJob, words: string, style: Style, width = job.width, most = 30): Block[] {
  const column = { x: INSET, width: width - 2 * INSET };
  return lineBlocks(job, wrap(job.type, words, style, column.width, most), style, column);
}

/** A puzzle's own name, or its number in the panel's language. */
function nameFor(job: PanelJob, piece: Numbered): string {
  if (!shows(job, 'number')) return '';
  if (job.panel.firstNumber !== undefined) return job.t('book.number', { number: piece.number });
  return ownNameOf(piece) || job.t('book.number', { number: ownNumberOf(piece) ?? piece.number });
}

/** The title with the puzzle's name to its right or, if that is too long, below. */
function pair(job: PanelJob, title: { text: string; style: Style }, name: string): Block[] {
  const style = stylesOf(job).name;
  const width = job.width - 2 * INSET;
  const fitted = fitLines(job, title.text, title.style, width, title.style.leading, style.size);
  const lines = lineBlocks(job, fitted, fitted.style, { x: INSET, width });
  const room = width - job.type.widthOf(fitted.lines[0] ?? '', fitted.style) - style.size;
  if (lines.length > 1 || job.type.widthOf(name, style) > room)
    return [...lines, ...text(job, name, style, job.width, 2)];
  const baseline = (fitted.style.leading + fitted.style.size * CAP_HEIGHT) / 2;
  return [
    stack([{ height: 0, draw: () => line(job, name, style, { x: INSET, width, align: 'right' }, baseline) }, ...lines]),
  ];
}

/** The date, with its weekday if there is room, and the level to its right or below. */
function dateLine(job: PanelJob, piece: Numbered): Block[] {
  const { width, type, t } = job;
  const { label, text: plain } = stylesOf(job);
  const level = shows(job, 'level') ? levelLabel(job, piece) : '';
  const radius = label.size * 0.26;
  const gauge = gaugeWidth(job, radius) + label.size * 0.6;
  const levelWidth = level ? type.widthOf(level, label) + gauge : 0;
  const dates = shows(job, 'date') ? [nameDate(t, piece.date!, 'full'), nameDate(t, piece.date!)] : [''];
  const beside = dates.find((date) => type.widthOf(date, plain) + levelWidth + label.size <= width);
  const baseline = (label.leading + label.size * CAP_HEIGHT) / 2;
  const levelAt = (x: number): Item[] =>
    !level
      ? []
      : [
          ...line(job, level, label, { x, width: width - x }, baseline),
          ...(levelWidth + INSET <= width
            ? levelGauge(
                job,
                piece.level,
                { x: x + levelWidth - gaugeWidth(job, radius) - INSET, y: baseline - label.size * 0.36 },
                radius,
              )
            : []),
        ];
  if (beside === undefined)
    return [
      ...text(job, dates.at(-1)!, plain),
      ...(level ? [{ height: label.leading, draw: () => levelAt(INSET) }] : []),
    ];
  if (!beside && !level) return [];
  return [
    {
      height: label.leading,
      draw: () => [...line(job, beside, plain, { x: INSET, width }, baseline), ...levelAt(width - levelWidth)],
    },
  ];
}

/** The solution with its caption and the credit to its left or, if it needs the whole width, above and below. */
function solutionBlocks(job: PanelJob, previous: Numbered, credit: string): Block[] {
  const { width, t } = job;
  const styles = stylesOf(job);
  const gap = styles.text.size * 0.6;
  const { puzzle, solution = [] } = previous;
  const { across, down } = spanOf({ puzzle });
  const cell = Math.min(Math.max(SOLUTION_CELL, (width * 0.4) / across), (width - 4 * INSET) / across);
  const position = bridgesPosition(buildGraph(puzzle), solution);
  const boardAt = (x: number): Item => ({ kind: 'board', x, y: 0, cell, leastType: SOLUTION_TYPE, puzzle, position });
  const room = width - across * cell - gap;
  const isBeside = room >= styles.text.size * 8.5;
  const measure = isBeside ? room : width;
  const which = [nameFor(job, previous), shows(job, 'date') ? nameDate(t, previous.date!) : ''].filter(Boolean);
  const caption = [
    ...text(job, inCapitals(t, t('panel.previous')), styles.label, measure),
    ...(isBeside ? which : [which.join(' · ')]).flatMap((words) => text(job, words, styles.text, measure, 2)),
  ];
  const credits = text(job, credit, { ...styles.text, face: 'italic' }, measure, 4);
  const rule: Block = { height: gap, draw: () => [hairline(0, 0, width)] };
  if (!isBeside)
    return [
      rule,
      ...caption,
      { height: down * cell, gap, draw: () => [boardAt((width - across * cell) / 2)] },
      ...together(credits, gap),
    ];
  const [top, foot] = [stack(caption), stack(credits)];
  const height = Math.max(down * cell, top.height + gap + foot.height);
  return [
    rule,
    {
      height,
      draw: (pageOf) => [
        ...top.draw(pageOf),
        ...shift(foot.draw(pageOf), 0, height - foot.height),
        boardAt(width - across * cell - 2 * INSET),
      ],
    },
  ];
}
