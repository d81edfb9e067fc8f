// Fits a day's parts into a slot whose size does not change.
//
// For each size of puzzle we first set a standard day, which has the
// longest date and a solution of its own size. That fixes the shape, the board's cell and, if none was given, the
// height. None of them depends on the series, so next week's panels match this week's. A real day that needs more room,
// as for a long name or the solution to a larger special, gets it from its boards.
import type { Puzzle } from '@hashi-kit/engine';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { PanelSettings } from '../../input/settings/panel.ts';
import { POINTS_PER_MM, pointsIn } from '../../input/settings/trims.ts';
import { cellForType, cellToFit, spanOf } from '../../layout/board.ts';
import type { Job } from '../../layout/design.ts';
import { type Block, heightOf, justify, stack } from '../../layout/flow.ts';
import { type Item, shift } from '../../layout/page.ts';
import { creditOf } from '../../layout/wording.ts';
import {
  type Contents,
  creditLines,
  foot,
  head,
  mainBoard,
  type PanelJob,
  panelJob,
  rules,
  shows,
  solution,
  WIDEST_NUMBER,
  widestSolutionCell,
} from './parts.ts';

/** In points. Under this a pencil has no room for two bridges. */
export const PENCIL_CELL = 4 * POINTS_PER_MM;
/** Under this the clues are smaller than 7 pt. */
const LEAST_CELL = cellForType(7);
/** A solution's digits are 6 pt, which newsprint holds well, or at the least 5 pt. */
const SOLUTION_CELL = 9;
const LEAST_SOLUTION_CELL = cellForType(5);
/** Where there is room, a solution's cell is one of these shares of the puzzle's. */
const SOLUTION_SHARES = [0.75, 0.6, 0.42];
/** With no height given, the parts stand side by side from this width, and a cell is then at most this. */
const WIDE = 120 * POINTS_PER_MM;
const LARGEST_CELL_BESIDE = 9 * POINTS_PER_MM;
/** In ems: how narrow the words beside a board may be, and how long a line of the rules. */
const LEAST_MEASURE = { corner: 14, halves: 14, thirds: 28 };
const LONGEST_LINE = 36;

/**
 * `stacked` has each part under the last. The others have the words to the right of the board, and the solution under
 * both (`corner`), in a column of its own (`thirds`) or under the words (`halves`). Of two that give much the same
 * board, the earlier is taken.
 */
const SHAPES = ['stacked', 'corner', 'thirds', 'halves'] as const;

interface Arrangement {
  readonly shape: (typeof SHAPES)[number];
  readonly cell: number;
  readonly solutionCell: number;
}

interface Column {
  readonly x: number;
  readonly blocks: readonly Block[];
}

export interface LaidPanel {
  readonly items: readonly Item[];
  readonly height: number;
  /** The side of the main board's cells. */
  readonly cell: number;
  /** If the slot would make a board too small to read, one whose height was not given has `grown`. */
  readonly fit: 'fits' | 'too-small' | 'grown';
}

export class Slot {
  readonly width: number;
  readonly #height?: number;
  readonly #job: PanelJob;
  /** By the size of the puzzle. */
  readonly #standards = new Map<string, Arrangement & { readonly height: number }>();

  constructor(job: Job, panel: PanelSettings) {
    const width = (this.width = pointsIn(panel.width));
    const height = (this.#height = panel.height === undefined ? undefined : pointsIn(panel.height));
    const isWide = height ? width > height : width >= WIDE;
    const column = Math.min(isWide ? width / 2 : width, (isWide ? 1.8 : 0.6) * (height ?? Infinity));
    this.#job = panelJob(job, panel, column);
  }

  /** One day's panel, in solid black alone. */
  layOut(piece: Numbered, previous?: Numbered): LaidPanel {
    const job = this.#job;
    const main = shows(job, 'puzzle') ? piece : previous!;
    const day = this.#contents(main, previous, job.panel.credit ?? creditOf(job, main));
    const standard = this.#standard(main.puzzle);
    const { height } = standard;
    const isUsual = !day.previous || sizeOf(day.previous.puzzle) === sizeOf(main.puzzle);
    const usual = isUsual && this.#fit(day, height, [standard.shape], standard.cell);
    const best = usual && usual.cell >= PENCIL_CELL ? usual : this.#fit(day, height, SHAPES);
    const leastCell = shows(job, 'puzzle') ? LEAST_CELL : LEAST_SOLUTION_CELL;
    const holds = this.#holds(day, best, height);
    if (this.#height) {
      const isSolutionSmall = day.previous && widestSolutionCell(day.previous, this.width) < LEAST_SOLUTION_CELL;
      return this.#draw(day, best, height, holds && best.cell >= leastCell && !isSolutionSmall ? 'fits' : 'too-small');
    }
    // With no height given, a board that only the width makes small has the room that was asked for.
    if (holds && best.cell >= Math.min(leastCell, standard.cell)) return this.#draw(day, best, height, 'fits');
    const grown = this.#natural(day);
    return this.#draw(day, grown, grown.height, 'grown');
  }

  #draw(day: Contents, arrangement: Arrangement, height: number, fit: LaidPanel['fit']): LaidPanel {
    const columns = this.#columns(day, arrangement) ?? this.#columns(day, { ...arrangement, shape: 'stacked' })!;
    const items = columns.flatMap(({ x, blocks }) =>
      shift(
        justify(blocks, height).draw(() => undefined),
        x,
        0,
      ),
    );
    return { items, height, cell: arrangement.cell, fit };
  }

  #contents(main: Numbered, previous: Numbered | undefined, credit: string): Contents {
    return {
      main,
      previous: shows(this.#job, 'puzzle') && shows(this.#job, 'solution') ? previous : undefined,
      credit,
    };
  }

  #standard(puzzle: Puzzle): Arrangement & { readonly height: number } {
    const size = sizeOf(puzzle);
    if (!this.#standards.has(size)) {
      const { longest, panel } = this.#job;
      const piece = {
        puzzle,
        number: WIDEST_NUMBER,
        ...longest,
      } as Partial<Numbered> as Numbered;
      // A line is kept for the credit, since any day may have an author.
      const day = this.#contents(piece, piece, panel.credit ?? 'by');
      const slot = this.#height;
      this.#standards.set(size, slot ? { ...this.#fit(day, slot, SHAPES), height: slot } : this.#natural(day));
    }
    return this.#standards.get(size)!;
  }

  /** The arrangement for a slot that may be as tall as it needs, and that height in whole millimetres. */
  #natural(day: Contents): Arrangement & { readonly height: number } {
    const board = { puzzle: day.main.puzzle, framed: true };
    const sized = (shape: Arrangement['shape'], cell: number): Arrangement => ({
      shape,
      cell,
      solutionCell: Math.max(SOLUTION_CELL, cell * SOLUTION_SHARES.at(-1)!),
    });
    const halves = sized('halves', Math.min(cellToFit(board, this.width / 2, Infinity), LARGEST_CELL_BESIDE));
    const beside =
      this.width >= WIDE && halves.cell >= PENCIL_CELL ? [{ ...halves, shape: 'thirds' as const }, halves] : [];
    const stacked = sized('stacked', cellToFit(board, this.width, Infinity));
    const arrangement = beside.find((choice) => this.#columns(day, choice)) ?? stacked;
    const height = Math.max(...this.#columns(day, arrangement)!.map(({ blocks }) => heightOf(blocks)));
    return { ...arrangement, height: Math.ceil(height / POINTS_PER_MM) * POINTS_PER_MM };
  }

  /** The arrangement with the largest board. The solution goes under its usual size only to keep the puzzle playable. */
  #fit(day: Contents, height: number, choices: readonly Arrangement['shape'][], most = Infinity): Arrangement {
    const largest = Math.min(most, cellToFit({ puzzle: day.main.puzzle, framed: true }, this.width, height));
    const bestWith = (solutionCell: number): Arrangement =>
      choices
        .map((shape) => this.#shrink(day, { shape, cell: largest, solutionCell }, height))
        .reduce((best, other) => (other.cell > best.cell * 1.05 ? other : best));
    const usual = bestWith(SOLUTION_CELL);
    if (usual.cell < Math.min(PENCIL_CELL, largest)) return bestWith(LEAST_SOLUTION_CELL);
    const roomier = SOLUTION_SHARES.map((share) => ({
      ...usual,
      solutionCell: Math.max(SOLUTION_CELL, usual.cell * share),
    }));
    return roomier.find((choice) => this.#holds(day, choice, height)) ?? usual;
  }

  /** Searches by halving for the largest cell, up to the one given, with which the slot holds everything. */
  #shrink(day: Contents, arrangement: Arrangement, height: number): Arrangement {
    if (this.#holds(day, arrangement, height)) return arrangement;
    let [held, tooLarge] = [1, arrangement.cell];
    while (tooLarge - held > 0.05) {
      const cell = (held + tooLarge) / 2;
      if (this.#holds(day, { ...arrangement, cell }, height)) held = cell;
      else tooLarge = cell;
    }
    return { ...arrangement, cell: held };
  }

  #holds(day: Contents, arrangement: Arrangement, height: number): boolean {
    return this.#columns(day, arrangement)?.every(({ blocks }) => heightOf(blocks) <= height + 1e-6) ?? false;
  }

  /** The blocks of each column, or nothing if the boards leave the words too little width. */
  #columns(day: Contents, { shape, cell, solutionCell }: Arrangement): Column[] | undefined {
    const job = this.#job;
    const { gap, styles } = job;
    const { previous, credit } = day;
    /** A part as one block. Spare height is shared among the spaces above those that stretch. */
    const part = (blocks: readonly Block[], stretch = Infinity, above = gap): Block[] =>
      blocks.length > 0 ? [{ ...stack(blocks), gap: above, stretch }] : [];
    const ending = (width: number, withSolution: boolean): Block[] => {
      const last =
        previous && withSolution
          ? solution(job, previous, credit, solutionCell, width)
          : creditLines(job, credit, width);
      return part([...last, foot(job, width)]);
    };
    if (shape === 'stacked') {
      const { width } = this;
      const board = part([mainBoard(job, day, cell, width)], Infinity, gap * 0.6);
      return [
        { x: 0, blocks: [...head(job, day, width), ...board, ...part(rules(job, width)), ...ending(width, true)] },
      ];
    }

    const [em, gutter] = [styles.text.size, gap * 2.5];
    const boardWidth = spanOf({ puzzle: day.main.puzzle, framed: true }).across * cell;
    const apart = shape === 'thirds' ? previous : undefined;
    const apartWidth = apart ? Math.max(spanOf(apart).across * solutionCell + 2, 13 * em) : 0;
    const x = boardWidth + gutter;
    const width = this.width - x - (apart ? apartWidth + gutter : 0);
    if (width < LEAST_MEASURE[shape] * em) return undefined;
    const board = mainBoard(job, day, cell, boardWidth);
    const words = [...head(job, day, width), ...part(rules(job, Math.min(width, LONGEST_LINE * em)), 0)];
    if (shape === 'corner') {
      const height = Math.max(board.height, heightOf(words));
      return [
        { x: 0, blocks: [{ ...board, height }, ...ending(this.width, true)] },
        { x, blocks: words },
      ];
    }
    const third = apart && [
      stack(solution(job, apart, '', solutionCell, apartWidth)),
      ...part([foot(job, apartWidth)]),
    ];
    return [
      { x: 0, blocks: [board] },
      { x, blocks: [...words, ...ending(width, !apart)] },
      ...(third ? [{ x: this.width - apartWidth, blocks: third }] : []),
    ];
  }
}

function sizeOf({ width, height }: Puzzle): string {
  return `${width}x${height}`;
}
