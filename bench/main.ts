import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Puzzle, solve } from '@hashi-kit/engine';
import { findChromium } from '../scripts/browsers.ts';
import { boardRows, bundleRow } from './board.ts';
import { bookRows } from './books.ts';
import { peerSource } from './cadical.ts';
import { editingRows } from './editing.ts';
import { generationRows, slowestGenerationRows, yearRows } from './generation.ts';
import { libraryRows } from './library.ts';
import { likenessRows } from './likeness.ts';
import { type PuzzleSet, puzzleSets } from './puzzles.ts';
import { repairRows } from './repair.ts';
import { type Row, tableOf } from './row.ts';
import { scalingRows } from './scaling.ts';
import { scanRows } from './scanning.ts';
import { verdictRows } from './verdicts.ts';

const USAGE = 'Usage: npm run bench -- [FOLDER] [--only SECTION,...] [--baseline FILE.cpp]';

type Section = () => Row[] | Promise<Row[]>;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' }, baseline: { type: 'string' } },
  });
  // npm runs scripts from the package's root, and says where the user was.
  const [folder, baseline] = [positionals.at(0), values.baseline].map(
    (path) => path && resolve(process.env.INIT_CWD ?? '', path),
  );
  const sets = puzzleSets(folder);
  const sections: Record<string, Section> = {
    verdicts: () => verdictRows(sets, baseline ?? peerSource(folder)),
    generation: generationRows,
    year: yearRows,
    likeness: () => likenessRows(sets, folder),
    waiting: slowestGenerationRows,
    books: bookRows,
    repair: () => repairRows(uniqueAmong(sets)),
    scaling: scalingRows,
    scanning: scanRows,
    bundle: () => [bundleRow()],
    board: inBrowser(boardRows),
    editor: inBrowser(async () => [...(await editingRows()), ...(await libraryRows())]),
  };
  const chosen = values.only?.split(',') ?? Object.keys(sections);
  const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
  if (unknown) throw new Error(`There is no section "${unknown}". There are ${Object.keys(sections).join(', ')}.`);

  const rows: Row[] = [];
  for (const name of chosen) {
    console.error(`Measuring: ${name}`);
    rows.push(...(await sections[name]()));
  }
  console.log(`\nNode ${process.versions.node}, ${cpus()[0].model}, ${cpus().length} cores\n\n${tableOf(rows)}`);
}

/** The unique puzzles of the set that has the most. */
function uniqueAmong(sets: readonly PuzzleSet[]): Puzzle[] {
  return sets
    .map(({ puzzles }) => puzzles.filter((puzzle) => solve(puzzle).verdict === 'unique'))
    .reduce((most, other) => (other.length > most.length ? other : most));
}

function inBrowser(section: Section): Section {
  return () => {
    if (findChromium()) return section();
    console.error('  Left out: Chromium is not installed.');
    return [];
  };
}

await main().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
