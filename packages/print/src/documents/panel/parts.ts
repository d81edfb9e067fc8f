// The parts of a panel, each as blocks for a column of a given width. slot.ts puts them together.
import { LEVELS } from '@hashi-kit/engine';
import { buildGraph } from '@hashi-kit/engine/internal/rules';
import { addDays, numberOf } from '@hashi-kit/engine/internal/schedule';
import { bridgesPosition } from '@hashi-kit/scene/internal';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { PANEL_PARTS, PanelSettings } from '../../input/settings/panel.ts';
import { inCapitals, nameDate } from '../../input/words/words.ts';
import { spanOf } from '../../layout/board.ts';
import type { Job } from '../../layout/design.ts';
import { type Block, stack, together } from '../../layout/flow.ts';
import { type Item, shift } from '../../layout/page.ts';
import { CAP_HEIGHT, fitLines, hairline, line, lineBlocks } from '../../layout/text.ts';
import { type Style, wrap } from '../../layout/type/lines.ts';
import { levelLabel, ownNameOf } from '../../layout/wording.ts';
import { gaugeWidth, levelGauge } from '../parts/level-gauge.ts';

/** A job for panels. Lengths are in points. */
export interface PanelJob extends Job {
  readonly panel: PanelSettings;
  readonly styles: Readonly<Record<'title' | 'name' | 'text' | 'label', Style>>;
  /** The usual space between two parts. */
  readonly gap: number;
  /** The date and the level that take the most room. They decide the form of every day's date line. */
  readonly longest: Pick<Numbered, 'date' | 'level'>;
}

/** What one panel shows. With `--omit puzzle` its main board is the previous puzzle, solved. */
export interface Contents {
  readonly main: Numbered;
  /** The puzzle whose solution is shown small. */
  readonly previous?: Numbered;
  readonly credit: string;
}

/** Kept clear at the sides, for letters that lean out of their boxes. */
const INSET = 0.5;
/** Room is kept for this number, so that the layout holds for the life of a series. */
export const WIDEST_NUMBER = 8888;
const CLUE_TYPE = 7;
const SOLUTION_TYPE = 6;

export function shows({ panel }: Pick<PanelJob, 'panel'>, part: (typeof PANEL_PARTS)[number]): boolean {
  return !panel.omit?.includes(part);
}

/** The type grows a little with the column that it is set in, from 7 pt. */
export function panelJob(job: Job, panel: PanelSettings, column: number): PanelJob {
  const size = Math.min(10, Math.max(7, Math.round(column / 18) / 2));
  const styles = {
    title: { face: 'display', size: size * 2.6, leading: size * 2.9 },
    name: { face: 'sans', size: size * 1.2, leading: size * 1.55 },
    text: { face: 'roman', size, leading: size * 1.27 },
    label: { face: 'sans', size: size * 0.93, leading: size * 1.4, tracking: 0.04 },
  } as const;
  const widest = <T>(all: readonly T[], words: (item: T) => string, style: Style): T => {
    const widths = all.map((item) => job.type.widthOf(words(item), style));
    return all[widths.indexOf(Math.max(...widths))];
  };
  const year = Array.from({ length: 366 }, (_, day) => addDays('2028-01-01', day));
  const longest = {
    date: widest(year, (date) => nameDate(job.t, date, 'full'), styles.text),
    level: widest(LEVELS[job.settings.ladder], (level) => levelLabel(job, { level } as Numbered), styles.label),
  };
  return { ...job, panel, styles, gap: size * 0.6, longest };
}

/** A heavy rule, the title with the puzzle's name, and the date with the level. */
export function head(job: PanelJob, { main }: Contents, width: number): Block[] {
  const { styles, t } = job;
  const about = shows(job, 'puzzle')
    ? dateLine(job, main, width)
    : [
        ...text(job, inCapitals(t, t('panel.previous')), styles.label, width),
        ...text(job, dateOf(job, main), styles.text, width),
      ];
  return [
    { height: 2, draw: () => [{ ...hairline(0, 1, width), weight: 2 }] },
    ...together(titleLine(job, nameOf(job, main), width), job.gap * 0.3),
    ...about,
  ];
}

/** The main board, in the middle of a column. */
export function mainBoard(job: PanelJob, { main }: Contents, cell: number, width: number): Block {
  const { across, down } = spanOf({ puzzle: main.puzzle, framed: true });
  const draw = (): Item[] => [
    {
      kind: 'board',
      x: (width - across * cell) / 2,
      y: 0,
      puzzle: main.puzzle,
      cell,
      framed: true,
      frame: { radius: 0, weight: 0.75, ink: 1 },
      solid: true,
      ...(shows(job, 'puzzle') ? { leastType: CLUE_TYPE, dots: job.settings.dots } : solved(main)),
    },
  ];
  return { height: down * cell, draw };
}

export function rules(job: PanelJob, width: number): Block[] {
  const words = shows(job, 'rules') && shows(job, 'puzzle') ? job.t('panel.rules') : '';
  return text(job, words, job.styles.text, width);
}

export function creditLines(job: PanelJob, credit: string, width: number): Block[] {
  return text(job, credit, { ...job.styles.text, face: 'italic' }, width, 4);
}

/** The small solution under a rule, with its caption and the credit to its left or, if there is no room, above and below. */
export function solution(
  job: PanelJob,
  previous: Numbered,
  credit: string,
  largestCell: number,
  width: number,
): Block[] {
  const { styles, gap, t } = job;
  const { across, down } = spanOf({ puzzle: previous.puzzle });
  const cell = Math.min(largestCell, widestSolutionCell(previous, width));
  const boardAt = (x: number): Item => ({ kind: 'board', x, y: 0, cell, puzzle: previous.puzzle, ...solved(previous) });
  const room = width - across * cell - gap;
  const isBeside = room >= styles.text.size * 8.5;
  const measure = isBeside ? room : width;
  const which = [nameOf(job, previous), dateOf(job, previous)].filter(Boolean);
  const caption = [
    ...text(job, inCapitals(t, t('panel.previous')), styles.label, measure),
    ...(isBeside ? which : [which.join(' · ')]).flatMap((words) => text(job, words, styles.text, measure, 2)),
  ];
  const credits = creditLines(job, credit, measure);
  const rule: Block = { height: gap, draw: () => [hairline(0, 0.375, width)] };
  if (!isBeside) {
    const board = { height: down * cell, gap, draw: () => [boardAt((width - across * cell) / 2)] };
    return [rule, ...caption, board, ...together(credits, gap)];
  }
  const [top, foot] = [stack(caption), stack(credits)];
  const height = Math.max(down * cell, top.height + gap + foot.height);
  const draw: Block['draw'] = (pageOf) => [
    ...top.draw(pageOf),
    ...shift(foot.draw(pageOf), 0, height - foot.height),
    boardAt(width - across * cell - 2 * INSET),
  ];
  return [rule, { height, draw }];
}

/** The cell at which a small solution fills a column. */
export function widestSolutionCell({ puzzle }: Numbered, width: number): number {
  return (width - 4 * INSET) / spanOf({ puzzle }).across;
}

export function foot(job: PanelJob, width: number): Block {
  return { height: 0.75, gap: job.gap, draw: () => [hairline(0, 0.375, width)] };
}

function solved({ puzzle, solution = [] }: Numbered): Pick<Item & { kind: 'board' }, 'leastType' | 'position'> {
  return { leastType: SOLUTION_TYPE, position: bridgesPosition(buildGraph(puzzle), solution) };
}

function text(job: PanelJob, words: string, style: Style, width: number, most = 30): Block[] {
  const column = { x: INSET, width: width - 2 * INSET };
  return lineBlocks(job, wrap(job.type, words, style, column.width, most), style, column);
}

/** A puzzle's own name, or its number in the panel's language. */
function nameOf(job: PanelJob, piece: Numbered): string {
  if (!shows(job, 'number')) return '';
  if (job.panel.firstNumber !== undefined) return job.t('book.number', { number: piece.number });
  return ownNameOf(piece) || job.t('book.number', { number: numberOf(piece) ?? piece.number });
}

function dateOf(job: PanelJob, { date }: Pick<Numbered, 'date'>, length: 'long' | 'full' = 'long'): string {
  return shows(job, 'date') ? nameDate(job.t, date!, length) : '';
}

/** The title with the puzzle's name to its right or else below. It shrinks a little to leave room for any day's number. */
function titleLine(job: PanelJob, name: string, column: number): Block[] {
  const { type, t } = job;
  const { title, name: style } = job.styles;
  const words = job.panel.title?.trim() || t('book.title');
  const width = column - 2 * INSET;
  const besideNumber = width - type.widthOf(t('book.number', { number: WIDEST_NUMBER }), style) - style.size;
  const isBeside = name !== '' && besideNumber >= 0.8 * type.widthOf(words, title);
  const fitted = fitLines(job, words, title, isBeside ? besideNumber : width, title.leading, style.size);
  const lines = lineBlocks(job, fitted, fitted.style, { x: INSET, width });
  const room = width - type.widthOf(fitted.lines[0] ?? '', fitted.style) - style.size;
  if (!isBeside || type.widthOf(name, style) > room) return [...lines, ...text(job, name, style, column, 2)];
  const baseline = (fitted.style.leading + fitted.style.size * CAP_HEIGHT) / 2;
  return [
    stack([{ height: 0, draw: () => line(job, name, style, { x: INSET, width, align: 'right' }, baseline) }, ...lines]),
  ];
}

/** The date, with its weekday if every day's has room, and the level to its right or else below. */
function dateLine(job: PanelJob, piece: Numbered, width: number): Block[] {
  const { type } = job;
  const { label, text: plain } = job.styles;
  const radius = label.size * 0.26;
  const levelOf = (day: Numbered): string => (shows(job, 'level') ? levelLabel(job, day) : '');
  const levelWidth = (day: Numbered): number =>
    levelOf(day) ? type.widthOf(levelOf(day), label) + gaugeWidth(job, radius) + label.size * 0.6 : 0;
  const days = [piece, { ...piece, ...job.longest }];
  const lengthBeside = (taken: (day: Numbered) => number): 'full' | 'long' | undefined =>
    (['full', 'long'] as const).find((length) =>
      days.every((day) => type.widthOf(dateOf(job, day, length), plain) + taken(day) + label.size <= width),
    );

  const [level, needed] = [levelOf(piece), levelWidth(piece)];
  const baseline = (label.leading + label.size * CAP_HEIGHT) / 2;
  const levelAt = (x: number): Item[] => {
    const gauge = { x: x + needed - gaugeWidth(job, radius) - INSET, y: baseline - label.size * 0.36 };
    return [
      ...line(job, level, label, { x, width: width - x }, baseline),
      ...(level && needed + INSET <= width ? levelGauge(job, piece.level, gauge, radius) : []),
    ];
  };
  const length = lengthBeside(levelWidth);
  if (!length) {
    const date = text(
      job,
      dateOf(
        job,
        piece,
        lengthBeside(() => 0),
      ),
      plain,
      width,
    );
    return [...date, ...(level ? [{ height: label.leading, draw: () => levelAt(INSET) }] : [])];
  }
  const date = dateOf(job, piece, length);
  const draw = (): Item[] => [...line(job, date, plain, { x: INSET, width }, baseline), ...levelAt(width - needed)];
  return date || level ? [{ height: label.leading, draw }] : [];
}
