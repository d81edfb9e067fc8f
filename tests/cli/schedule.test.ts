import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';

/** Two weeks with no Sundays, from Monday 7 January 2999. */
function launch(from = '2999-01-07') {
  const cwd = scratchFolder();
  const run = (command: string) => hashi(command.split(' '), { cwd });
  const read = (name = 'd.json') => readFileSync(join(cwd, name), 'utf8');
  const on = (date?: string): { name: string; rows: string[] }[] =>
    JSON.parse(read()).puzzles.filter((puzzle: { date?: string }) => puzzle.date === date);
  run(
    `generate --week mon-fri:easy:7x7,sat:normal:9x7 --timezone Asia/Tokyo --from ${from} --count 12 --seed 1 -o d.json`,
  );
  return { cwd, run, read, on };
}

test('a series is corrected, holed, extended and moved, and each day keeps its number and its plan', () => {
  const { run, read, on } = launch();
  expect(JSON.parse(read()).plan).toEqual({ week: 'mon-fri:easy:7x7,sat:normal:9x7', timezone: 'Asia/Tokyo' });
  const [old] = on('2999-01-12');
  expect(run('schedule replace d.json 2999-01-12').stdout).toContain('panels of 2999-01-12 and 2999-01-14');
  expect(on('2999-01-12')).toMatchObject([{ name: 'No. 6', rows: Array(7).fill(expect.stringMatching(/^.{9}$/)) }]);
  expect(on()).toEqual([{ name: 'No. 6 (withdrawn)', rows: old.rows }]);

  run('schedule clear d.json 2999-01-08');
  const shown = run('schedule show d.json --json');
  expect([shown.status, jsonLines(shown.stdout)]).toMatchObject([
    1,
    [{ last: '2999-01-19', holes: [{ date: '2999-01-08' }] }],
  ]);
  run('schedule extend d.json --until 2999-01-21');
  expect([...on('2999-01-08'), ...on('2999-01-20'), ...on('2999-01-21')]).toMatchObject([
    { name: 'No. 2' },
    { name: 'No. 13' },
  ]);
  run('schedule move d.json --from 2999-01-14');
  expect([run('schedule show d.json').status, on('2999-01-28')]).toMatchObject([0, [{ name: 'No. 13' }]]);
});

test('a day that has come is changed only with --force, and only for a sound puzzle that is new to the run', () => {
  const { run, read, on } = launch('2020-01-06');
  const before = read();
  for (const [puzzle, code] of [
    ['3x1:1a1', 'day-published'],
    ['3x1:1a2 --force', 'not-unique'],
    [`${on('2020-01-06')[0].rows.toReversed().join('/')} --force`, 'repeated-puzzle'],
  ]) {
    const { status, stderr } = run(`schedule replace d.json 2020-01-07 ${puzzle}`);
    expect([status, stderr, read()]).toEqual([1, expect.stringContaining(`[${code}]`), before]);
  }
  run('schedule replace d.json 2020-01-07 3x1:1a1 --force');
  expect(on('2020-01-07')).toMatchObject([{ name: 'No. 2', rows: ['1.1'] }]);
});

test("a colleague's copy is compared, and then taken", () => {
  const { run, read } = launch();
  run('schedule replace d.json 2999-01-09 -o theirs.json');
  const before = read();
  expect([run('schedule update d.json theirs.json').stdout, read()]).toEqual([
    expect.stringMatching(/^2999-01-09 .*\n\n/),
    before,
  ]);
  run('schedule update d.json theirs.json --take 2999-01-09');
  expect(read()).toBe(read('theirs.json'));
});

test('a table keeps its own columns and its planned rows', () => {
  const table =
    'name,date,code,fee,author\nNo. 1,2999-01-01,3x1:1a1,20,\nNo. 2,2999-01-02,,30,Kim\nNo. 3,2999-01-03,3x1:2a2,,\n';
  const cwd = scratchFolder({ 'd.csv': table });
  const rows = () => readFileSync(join(cwd, 'd.csv'), 'utf8').trim().split('\n');
  const kept = [
    'name,author,date,code,fee',
    'No. 1,,2999-01-01,3x1:1a1,20',
    'No. 2,Kim,2999-01-02,,30',
    'No. 3,,2999-01-03,3x1:2a2,',
  ];
  expect([hashi('convert d.csv -o d.csv'.split(' '), { cwd }).status, rows()]).toEqual([0, kept]);
  expect(hashi('schedule extend d.csv --until 2999-01-04'.split(' '), { cwd }).stdout).toContain('2999-01-02 (Kim)');
  expect(rows()).toEqual([...kept, expect.stringMatching(/^No. 4,,2999-01-04,\d+x\d+:/)]);
  hashi('schedule replace d.csv 2999-01-02 4x1:1b1'.split(' '), { cwd });
  expect([rows()[2], readdirSync(cwd)]).toEqual(['No. 2,Kim,2999-01-02,4x1:1b1,30', ['d.csv']]);
});

test('a series as it was first stored keeps its plan, its hole and its spare', () => {
  const { stdout } = hashi(['schedule', 'show', join(import.meta.dirname, '../fixtures/series-1.json'), '--json']);
  expect(jsonLines(stdout)).toMatchObject([
    {
      plan: { week: 'mon-tue:easy:9x9,thu:hard', symmetry: 'half', timezone: 'Europe/London', stored: true },
      holes: [{ date: '2027-01-05', name: 'No. 2' }],
      spares: [{ name: 'No. 2 (withdrawn)' }],
    },
  ]);
});

test('a series with an entry that cannot be read is left as it is', () => {
  const { cwd, run, read } = launch();
  const spoilt = read().replace('2999-01-09', '9.1.2999');
  writeFileSync(join(cwd, 'd.json'), spoilt);
  expect([run('schedule extend d.json --until 2999-02-01').status, read()]).toEqual([2, spoilt]);
});

test('the advice for an undated list, and for one puzzle still to come, is what works', () => {
  const { run } = launch();
  expect(run('panel 3x1:1a1 3x1:2a2 -o out --width 62mm').stderr).toContain('hashi schedule move');
  expect(run('embed d.json -o out --entry 3').stderr).toContain('To publish it now, give --until all.');
});

test('a lapse that has gone by is no hole to show, fill or print, and a number on two days is named', () => {
  const { cwd, run, read } = launch('2020-01-06');
  const file = JSON.parse(read());
  file.puzzles[11].date = '2020-03-07';
  writeFileSync(join(cwd, 'd.json'), JSON.stringify(file));
  expect(run('schedule extend d.json --until 2020-03-09').stdout).toContain('Added 1 puzzle');
  expect(run('panel d.json -o out --width 62mm --to svg --from 2020-01-17').stdout).not.toContain('empty-day');
  writeFileSync(join(cwd, 'd.json'), read().replace('No. 13', 'No. 3'));
  const shown = run('schedule show d.json --json');
  expect([shown.status, jsonLines(shown.stdout)]).toMatchObject([
    1,
    [{ holes: [], misnumbered: [['2020-01-08', '2020-03-09']] }],
  ]);
});
