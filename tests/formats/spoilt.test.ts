// A checker that mends what it reads would pass a faulty puzzle.
import { generate, type Puzzle, readPuzzleFile, solve, writeRows } from '@hashi-kit/engine';
import { writePuzzles } from '@hashi-kit/engine/internal/formats';
import { endCells, puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyStyle, saved } from '../../packages/engine/src/import/testing/grid-styles.ts';
import { penpaLink, workbookOf } from '../../packages/engine/src/import/testing/packed-files.ts';

type Cells = string[][];

const SEED = Number(process.env.FUZZ_SEED ?? 1);

const SOUND = Array.from({ length: 12 }, (_, index) => {
  const [width, height] = [5 + (index % 4), 5 + (index % 3)];
  const made = generate({ width, height, level: 'easy', style: index % 2 ? 'game' : 'print', seed: String(index) });
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
});

/** One cell changed, on the board or in the two rows and columns round it, where a stray island looks like a label. */
const spoilt = fc
  .record({
    puzzle: fc.constantFrom(...SOUND),
    row: fc.oneof(fc.constantFrom(-2, -1, 8), fc.nat(6)),
    col: fc.oneof(fc.constantFrom(-2, -1, 0, 9), fc.nat(7)),
    cell: fc.constantFrom(...'12345678.'),
  })
  .map(({ puzzle, row, col, cell }) => {
    const rows = writeRows(puzzle);
    const span = (at: number, length: number) =>
      Array.from({ length: Math.max(length, at + 1) - Math.min(0, at) }, (_, index) => index + Math.min(0, at));
    const cellAt = (y: number, x: number) => (y === row && x === col ? cell : (rows[y]?.[x] ?? '.'));
    return {
      sound: puzzle,
      cells: span(row, puzzle.height).map((y) => span(col, puzzle.width).map((x) => cellAt(y, x))),
    };
  });

const boardOf = (cells: Cells) => puzzleOf(cells.map((row) => row.join('')));
const numbers = (cells: Cells) => cells.map((row) => row.map((cell) => Number(cell) || 0));
const lines = (cells: Cells, water: string, gap = '') =>
  cells.map((row) => row.map((cell) => cell.replace('.', water)).join(gap)).join('\n');
const ownFormat = (format: Parameters<typeof writePuzzles>[1]) => (cells: Cells) => {
  const text = writePuzzles({ entries: [{ puzzle: boardOf(cells) }] }, format);
  return text.ok ? text.value : '';
};

/** With the bridges of the puzzle before it was spoilt, if its islands have not moved. */
function drawing(cells: Cells, sound: Puzzle) {
  const drawn = cells.map((row) => row.map((cell) => cell.replace('.', ' ')));
  const [down, across] = [cells.length - sound.height, cells[0].length - sound.width];
  for (const bridge of solve(sound).solutions[0]) {
    const [from, to] = endCells(bridge);
    for (let row = from.row; row <= to.row; row++) {
      for (let col = from.col; col <= to.col; col++) {
        if (drawn[row + down][col + across] === ' ')
          drawn[row + down][col + across] = (from.row === to.row ? '-=' : '|H')[bridge[4] - 1];
      }
    }
  }
  return lines(drawn, '');
}

const SPELLINGS: Record<string, (cells: Cells, sound: Puzzle) => string | Promise<Uint8Array>> = {
  ...Object.fromEntries(
    (['code', 'json', 'jsonl', 'grid', 'csv', 'puzzlink'] as const).map((to) => [to, ownFormat(to)]),
  ),
  "Simon Tatham's": (cells) => ownFormat('code')(cells).replace(':', 'm2:'),
  'one line': (cells) => lines(cells, '.').replaceAll('\n', '/'),
  'quoted rows': (cells) => lines(cells, '0').replace(/.+/g, '"$&",'),
  'a sheet': (cells) => lines(cells, '', ','),
  'a sheet under a title': (cells) => `Monday,,\n${lines(cells, '', ',')}`,
  'decimal numbers': (cells) => lines(cells, '', ',').replace(/\d/g, '$&.0'),
  'a Markdown table': (cells) => lines(cells, ' ', ' | ').replace(/.+/g, '| $& |'),
  'a data frame': (cells) =>
    lines(
      [['', ...cells[0].keys()], ...cells.map((row, y) => [y, ...row])].map((row) => row.map(String)),
      '',
      ',',
    ),
  'a solved drawing': drawing,
  'a workbook': (cells) => workbookOf({ Sheet1: numbers(cells).map((row) => row.map((clue) => clue || null)) }),
  'a JSON matrix': (cells) => JSON.stringify(numbers(cells)),
  'JSON cells': (cells) =>
    JSON.stringify({ width: cells[0].length, height: cells.length, cells: numbers(cells).flat() }),
  'JSON islands': (cells) => JSON.stringify(boardOf(cells)),
  'a list': (cells) =>
    ['row,col,clue', ...boardOf(cells).islands.map(({ row, col, clue }) => `${row},${col},${clue}`)].join('\n'),
  pzprv3: (cells) => `pzprv3\nhashikake\n${cells.length}\n${cells[0].length}\n${lines(cells, '.', ' ')}`,
  PencilBox: (cells) =>
    `${cells.length}\n${cells[0].length}\n${lines(cells, '.', ' ')}\n${lines(cells, '0', ' ').replace(/\d/g, '0')}`,
  'janko.at': (cells) => `[begin]\n[problem]\n${lines(cells, '-', ' ')}\n[end]`,
  Conceptis(cells) {
    const { width, height, islands } = boardOf(cells);
    const tags = islands.map(({ row, col, clue }) => `<Island Number="${clue}" X="${col}" Y="${row}"/>`);
    return `<Hashi_Puzzle Width="${width}" Height="${height}">${tags.join('')}</Hashi_Puzzle>`;
  },
  'Penpa+'(cells) {
    const { width, height, islands } = boardOf(cells);
    const marks = islands.map(({ row, col, clue }) => `"${(row + 2) * (width + 4) + col + 2}":["${clue}",1,"1"]`);
    return penpaLink([`square,${width},${height}`, '[0,0,0,0]', '', `{zN:{${marks.join()}}}`]);
  },
};

/** Returns whether the file was read. */
async function expectNoFalsePass(file: string | Uint8Array, cells: Cells) {
  const reading = await readPuzzleFile(file);
  const verdicts = reading.ok ? reading.value.entries.map(({ puzzle }) => solve(puzzle).verdict) : [];
  if (solve(boardOf(cells)).verdict !== 'unique') expect(verdicts, String(file)).not.toContain('unique');
  return reading.ok;
}

test.each(Object.keys(SPELLINGS))('a spoilt puzzle does not pass as %s', async (spelling) => {
  let read = 0;
  await fc.assert(
    fc.asyncProperty(spoilt, async ({ cells, sound }) => {
      read += Number(await expectNoFalsePass(await SPELLINGS[spelling](cells, sound), cells));
    }),
    { seed: SEED, numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
  );
  expect(read).toBeGreaterThan(10);
});

test('a spoilt puzzle does not pass as a grid in any style', async () => {
  await fc.assert(
    fc.asyncProperty(spoilt, anyStyle, fc.boolean(), async ({ cells }, style, isTrimmed) => {
      const text = saved(cells, style);
      const file = isTrimmed && style.water === '' ? text.replace(/[ ,;\t]+$/gm, '') : text;
      // With its water trimmed away, a lone 5 in the corner above five rows of five is the very spelling of a size.
      const top = cells[0].join('');
      fc.pre(file === text || !/^[5-8]\.+$/.test(top));
      await expectNoFalsePass(file, cells);
    }),
    { seed: SEED, numRuns: Number(process.env.FUZZ_RUNS ?? 600) },
  );
});
