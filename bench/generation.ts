import { type GenerateOptions, LEVELS } from '@hashi-kit/engine';
import { timeColdGeneration } from './cold.ts';
import { HASHI, NODES, raceOnOneCore, SGT_BRIDGES } from './commands.ts';
import { duration, raceRow, type Row } from './row.ts';
import { quantile } from './timing.ts';

/** The settings of Simon Tatham's Bridges that match each level's size and number of islands. */
const PEER_SETTINGS = { easy: '7x7i21e10m2d0', normal: '8x10i22e10m2d1', hard: '9x12i23e10m2d2' };
const COUNT = 4000;
const ROUNDS = 4;

/** Whole commands on one core, so starting up, weeding out duplicates and writing all count. */
export function generationRows(): Row[] {
  return Object.entries(PEER_SETTINGS).flatMap(([level, settings]) => {
    const args = ['generate', '--level', level, '--count', `${COUNT}`, '--threads', '1', '--json'];
    const peer = SGT_BRIDGES ? [[SGT_BRIDGES, '--generate', `${COUNT}`, settings]] : [];
    const runs = raceOnOneCore([...NODES.map(({ path }) => [path, HASHI, ...args]), ...peer], ROUNDS);
    const what = `generate, ${COUNT.toLocaleString('en')} ${level}`;
    return NODES.map(({ name }, index) =>
      raceRow(`${what}, ${name}`, runs[index].ms, 'sgt-bridges', runs.at(NODES.length)?.ms),
    );
  });
}

const WEEK = 'mon-tue:easy,wed:normal,thu-fri:hard,sat:crazy,sun:fiendish';

/** The longest waits: a newspaper's year at the print style's own sizes, the largest board, and a refusal. */
export function yearRows(): Row[] {
  const year = ['--style', 'print', '--week', WEEK, '--from', '2027-01-01', '--count', '365', '--seed', '1'];
  const jobs: Record<string, string[]> = {
    'a year of dailies in the print style, easy to fiendish': year,
    'one fiendish 60×60 in the print style': '--style print --level fiendish --size 60 --seed 1'.split(' '),
    '100 fiendish 5×5, which is refused': '--level fiendish --size 5 --count 100 --seed 1'.split(' '),
  };
  const [{ name, path }] = NODES;
  return Object.entries(jobs).map(([what, args]) => {
    const [{ ms }] = raceOnOneCore([[path, HASHI, 'generate', ...args, '--threads', '1']], 1);
    return { what: `Generate ${what}, ${name}`, ours: duration(ms) };
  });
}

/** How long the unlucky wait, for the levels and sizes that have no peer. */
export async function slowestGenerationRows(): Promise<Row[]> {
  const seeded = (count: number, options: GenerateOptions): GenerateOptions[] =>
    Array.from({ length: count }, (_, seed) => ({ ...options, seed }));
  const cases: [what: string, requests: GenerateOptions[], share: number][] = [
    ['crazy: 99th percentile of 1,000', seeded(1000, { level: 'crazy' }), 0.99],
    ['fiendish: 99th percentile of 1,000', seeded(1000, { level: 'fiendish' }), 0.99],
    ['25×25: slowest of 20 at each level', LEVELS.standard.flatMap((level) => seeded(20, { level, width: 25 })), 1],
  ];
  const rows: Row[] = [];
  for (const [what, requests, share] of cases) {
    const times = await timeColdGeneration(requests);
    rows.push({ what: `Generate ${what}`, ours: duration(quantile(times, share)) });
  }
  return rows;
}
