// The editor and the plugin show the engine's answer on a screen, and their own tests read the same cases.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planEmbed } from '../../packages/embed/src/index.ts';
import { readCollection } from '../../packages/engine/src/formats.ts';
import { dueEntries, refuseClash } from '../../packages/engine/src/schedule/internal.ts';
import table from '../fixtures/series-cases.json' with { type: 'json' };
import { hashi, scratchFolder } from '../support/cli.ts';

function seriesOf({ puzzles }: (typeof table.cases)[number]) {
  const reading = readCollection(JSON.stringify({ puzzles }));
  if (!reading.ok) throw new Error(reading.error.message);
  return reading.value;
}

test.each(table.cases.filter(({ due }) => due))('an export and the board agree that $name', (each) => {
  const series = seriesOf(each);
  const embed = planEmbed(series, {
    today: each.today,
    until: series.entries.some(({ date }) => date) ? 'today' : 'all',
  });
  expect(embed.ok ? embed.value.entries.map(({ name }) => name) : []).toEqual(each.due);
  expect(dueEntries(series.entries, each.today).map(({ name }) => name)).toEqual(each.due);
});

const CLASH = table.cases.find(({ clash }) => clash)!;
const TEXT = JSON.stringify({ puzzles: CLASH.puzzles });

test.each([
  'convert d.json -o out.json',
  'convert d.json -o out.csv',
  'embed d.json -o site --until all',
  'embed d.json -o site --until all --entry 2027-01-12',
  'panel d.json -o panels --width 62mm',
  'schedule extend d.json --until 2027-01-20',
  'schedule move d.json --from 2027-02-01 --force',
  'schedule update one.json d.json --take all',
])('%s gives the one answer to a clash, and writes nothing', (command) => {
  const refusal = refuseClash(seriesOf(CLASH).entries);
  const message = refusal?.ok === false ? refusal.error.message : '';
  for (const word of [CLASH.clash!.date, ...CLASH.clash!.names]) expect(message).toContain(word);
  const cwd = scratchFolder({ 'd.json': TEXT, 'one.json': JSON.stringify({ puzzles: CLASH.puzzles.slice(0, 1) }) });
  const { status, stderr } = hashi(command.split(' '), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${message} [same-date]`)]);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'd.json'), 'utf8')]).toEqual([['d.json', 'one.json'], TEXT]);
});

test('show lists a clash, and replace settles it', () => {
  const cwd = scratchFolder({ 'd.json': TEXT });
  const run = (command: string) => hashi(command.split(' '), { cwd });
  const { status, stdout, stderr } = run('schedule show d.json');
  expect([status, stderr]).toEqual([1, expect.stringContaining('[same-date]')]);
  run(`schedule replace d.json 2027-01-12 ${/Correction +(\S+)/.exec(stdout)![1]} --force`);
  expect(JSON.parse(readFileSync(join(cwd, 'd.json'), 'utf8')).puzzles.slice(1)).toMatchObject([
    { name: 'No. 38', date: '2027-01-12', rows: CLASH.puzzles[2].rows },
    { name: 'No. 38 (withdrawn)', rows: CLASH.puzzles[1].rows },
  ]);
});
