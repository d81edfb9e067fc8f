// Whole runs of `hashi check --json`, beside Node's own start and the SAT solver CaDiCaL.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Puzzle, writeCode, writeRows } from '@hashi-kit/engine';
import { orient, ORIENTATIONS } from '@hashi-kit/engine/internal/rules';
import { buildPeer } from './cadical.ts';
import { HASHI, NODES, raceOnOneCore } from './commands.ts';
import type { PuzzleSet } from './puzzles.ts';
import { raceRow, type Row } from './row.ts';
import { inScratchFolder } from './scratch.ts';

const START_ROUNDS = 15;
const SET_ROUNDS = 3;

export function verdictRows(sets: readonly PuzzleSet[], peerSource: string | undefined): Row[] {
  // The peer takes no unnumbered islands.
  const numbered = sets
    .map(({ name, puzzles }) => ({ name, puzzles: puzzles.filter(({ islands }) => islands.every(({ clue }) => clue)) }))
    .filter(({ puzzles }) => puzzles.length > 0);
  const largest = numbered.reduce((most, set) => (set.puzzles.length > most.puzzles.length ? set : most));
  const turned = largest.puzzles.flatMap((puzzle) => ORIENTATIONS.map((orientation) => orient(puzzle, orientation)));
  const all = [...numbered, { name: `${largest.name} in all eight orientations`, puzzles: turned }];
  return inScratchFolder((folder) => {
    const peer = buildPeer(peerSource, folder);
    return [...startRows(largest.puzzles[0]), ...all.flatMap((set) => setRows(set, peer, folder))];
  });
}

function startRows(puzzle: Puzzle): Row[] {
  return NODES.map(({ name, path }) => {
    const commands = [
      [path, HASHI, 'check', '--json', writeCode(puzzle)],
      [path, '-e', '0'],
    ];
    const [ours, bare] = raceOnOneCore(commands, START_ROUNDS);
    return raceRow(`check, one puzzle, ${name}`, ours.ms, 'node -e 0', bare.ms);
  });
}

function setRows({ name, puzzles }: PuzzleSet, peer: string | undefined, folder: string): Row[] {
  const grids = puzzles.map(writeRows);
  const file = join(folder, 'puzzles.jsonl');
  writeFileSync(file, grids.map((rows) => `${JSON.stringify({ rows })}\n`).join(''));
  const input = grids.map((rows) => `${rows.join('/')}\n`).join('');
  const commands = [...NODES.map(({ path }) => [path, HASHI, 'check', '--json', file]), ...(peer ? [[peer]] : [])];
  const runs = raceOnOneCore(commands, SET_ROUNDS, input);
  const peerRun = runs.at(NODES.length);

  return NODES.map((node, index) => {
    const lines = runs[index].stdout.trim().split('\n');
    const verdicts = lines.map((line) => (JSON.parse(line) as { verdict: string }).verdict);
    if (verdicts.length !== puzzles.length) throw new Error(`${name}: check left out some puzzles.`);
    const differing =
      peerRun?.stdout
        .trim()
        .split('\n')
        .findIndex((verdict, at) => verdict !== verdicts[at]) ?? -1;
    if (differing >= 0) throw new Error(`${name}: the peer disagrees on ${grids[differing].join('/')}`);
    const what = `check, ${puzzles.length.toLocaleString('en')} of ${name}, ${node.name}`;
    return raceRow(what, runs[index].ms, 'CaDiCaL', peerRun?.ms);
  });
}
