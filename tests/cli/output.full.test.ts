import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HASHI, hashi, scratchFolder, startHashi, SYSTEM_NODE } from '../support/cli.ts';

const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test.each(['SIGINT', 'SIGKILL'] as const)('%s leaves the earlier file whole, and nothing beside it', async (signal) => {
  const cwd = scratchFolder({ 'out.json': 'earlier' });
  const { child, ended } = startHashi('generate --level crazy --count 100000 -o out.json --json'.split(' '), { cwd });
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await ended).toEqual({ status: null, signal, stderr: '' });
  expect(contentsOf(cwd)).toEqual({ 'out.json': 'earlier' });
});

test('unreadable input leaves the earlier file whole', () => {
  const cwd = scratchFolder({ 'out.json': 'earlier' });
  expect(hashi(['convert', '-', '-o', 'out.json'], { cwd, input: '1.9' }).status).toBe(2);
  expect(contentsOf(cwd)).toEqual({ 'out.json': 'earlier' });
});

test('a file with a bad entry is not written over with the rest of itself', () => {
  const files = { 'list.txt': '3x1:1a1\n3x1:1a9\n' };
  const cwd = scratchFolder(files);
  const { status, stderr } = hashi(['convert', 'list.txt', '--to', 'code', '-o', './list.txt'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('left as it is')]);
  expect(contentsOf(cwd)).toEqual(files);
});

test('a file of other puzzles is kept beside the new one, unless --force is given', () => {
  const cwd = scratchFolder();
  const generate = (flags: string) => hashi(`generate --level easy -o a.json ${flags}`.split(' '), { cwd });
  generate('--seed 1');
  expect(generate('--seed 1 --count 2').stderr).toBe('');
  const earlier = contentsOf(cwd)['a.json'];
  expect(generate('--seed 2')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/a\.original\.json.* 2 puzzles/),
  });
  expect(generate('--seed 3 --force').stderr).toBe('');
  expect(contentsOf(cwd)).toEqual({ 'a.json': expect.any(String), 'a.original.json': earlier });
});

test('an archive is not replaced by the part of it that could be read', () => {
  const files = { 'all.txt': '3x1:1a1\n3x1:2a2\n', 'one.txt': '3x1:1a1\n' };
  const cwd = scratchFolder(files);
  const { status, stderr } = hashi('convert one.txt gone.txt -o all.txt'.split(' '), { cwd });
  expect([status, stderr, contentsOf(cwd)]).toEqual([2, expect.stringContaining('left as it is'), files]);
});

test('a conversion says what it leaves out', () => {
  const input = 'name,date,code\nA,2027-01-01,3x1:1a1\n';
  expect(hashi(['convert', '-', '--to', 'code'], { input }).stderr).toContain('leaves out names and dates');
  expect(hashi(['convert', '-', '--to', 'jsonl'], { input }).stderr).toBe('');
});

test('a file that cannot be written is refused before the work', () => {
  const { status, stderr } = hashi('generate --level crazy --count 100000 -o gone/a.json'.split(' '), {
    cwd: scratchFolder(),
  });
  expect([status, stderr]).toEqual([
    1,
    'gone/a.json: error: Cannot write it: no such file or directory. [cannot-write]\n',
  ]);
});

test('writing to a link writes the file that it points to', () => {
  const cwd = scratchFolder({ 'real.txt': 'earlier' });
  symlinkSync('real.txt', join(cwd, 'link.txt'));
  hashi(['convert', '3x1:1a1', '-o', 'link.txt'], { cwd });
  expect(lstatSync(join(cwd, 'link.txt')).isSymbolicLink()).toBe(true);
  expect(contentsOf(cwd)['real.txt']).toBe('1.1\n');
});

test.each(['check list.txt', 'generate --level hard --count 100000 --threads 2'])(
  'a closed pipe ends %s quietly',
  async (args) => {
    const cwd = scratchFolder({ 'list.txt': '3x1:1a1\n'.repeat(100_000) });
    const { child, ended } = startHashi(args.split(' '), { cwd });
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, signal: null, stderr: '' });
  },
);

/** Runs a command whose output is read no further than its start, as by `head -1`. */
async function intoHead(command: string, cwd: string) {
  const { child, ended } = startHashi(command.split(' '), { cwd });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  return (await ended).status;
}

const MANY = '3x1:1a1\n'.repeat(10_000);

test.each([
  ['generate --level easy --count 2000 --threads 1 --json -o out.json', 2000],
  ['convert list.txt --json -o out.json', 10_000],
])('a closed pipe does not keep %s from writing its whole file', async (command, count) => {
  const cwd = scratchFolder({ 'list.txt': MANY });
  expect(await intoHead(command, cwd)).toBe(0);
  expect(JSON.parse(contentsOf(cwd)['out.json']).puzzles).toHaveLength(count);
});

test.each([
  ['check --brief list.txt', '3x1:1a2', 1],
  ['convert list.txt --to puzzlink', '3x1:1a9', 2],
])('a closed pipe does not hide a failure at the end of %s', async (command, last, status) => {
  expect(await intoHead(command, scratchFolder({ 'list.txt': MANY + last }))).toBe(status);
});

test('a file that comes in as standard input is not written over with the rest of itself', () => {
  const files = { 'd.json': '{"puzzles": [{"rows": ["1.1"]}, {"rows": ["1.9"]}]}' };
  const cwd = scratchFolder(files);
  const input = openSync(join(cwd, 'd.json'), 'r');
  const run = spawnSync(SYSTEM_NODE, [HASHI, 'convert', '-', '-o', 'd.json'], { cwd, stdio: [input] });
  closeSync(input);
  expect([run.status, contentsOf(cwd)]).toEqual([2, files]);
});

test.each([
  ['v.txt', 'Who knows?\r\n# Is it 1? For Zoë\r\n?.2\r\n...\r\n..1\r\n\r\nThe end', '?.2', '1.2'],
  ['v.csv', '\uFEFFHeart;;\n?;;2\n;;\n;;1\n', '?;;2', '1;;2'],
])('numbering %s in place changes nothing but its question marks', (name, text, before, after) => {
  const cwd = scratchFolder({ [name]: text });
  expect(hashi(['number', name, '-o', name], { cwd }).status).toBe(0);
  expect(contentsOf(cwd)).toEqual({ [name]: text.replace(before, after) });
});

test.each([
  ['list.txt', '# keep these\n3x1:1a1\n', ['--to', 'code'], 'keep these'],
  ['list.txt', 'Monday 3x1:1a1\n', ['--to', 'puzzlink'], 'Monday'],
  ['plan.csv', 'name,level,code\nA,easy,3x1:1a1\n', ['--to', 'grid'], 'easy'],
])('converting %s in place is refused if it would lose something', (name, text, flags, lost) => {
  const cwd = scratchFolder({ [name]: text });
  const { status, stderr } = hashi(['convert', name, '-o', name, ...flags], { cwd });
  expect([status, stderr, contentsOf(cwd)]).toEqual([1, expect.stringContaining(lost), { [name]: text }]);
});

test('converting in place works when everything is kept', () => {
  const cwd = scratchFolder({
    'a.json': '{"title":"T","puzzles":[{"name":"A\\nb","tag":[1],"code":"3x1:1a1"}]}',
    'b.txt': 'Tiny\n1 0 1',
  });
  for (const name of ['a.json', 'b.txt']) expect(hashi(['convert', name, '-o', name], { cwd }).status).toBe(0);
  expect(contentsOf(cwd)).toEqual({ 'a.json': expect.stringContaining('"1.1"'), 'b.txt': '# Tiny\n1.1\n' });
});

test.each([
  ['book in.txt -o ./in.txt', 'its own input'],
  ['book in.txt --dry-run --save-settings in.txt', 'its own input'],
  ['convert in.txt --to svg -o in.txt', 'its own input'],
  ['convert in.txt --to svg -o out.png', 'does not go with'],
  ['convert in.txt --to grid -o out.json', 'does not go with'],
  ['generate --level easy -o out.pdf', 'does not go with'],
  ['generate --level easy -o out.xlsx', 'does not go with'],
  ['number in.txt -o out.png', 'does not go with'],
  ['book in.txt -o out.png', 'does not go with'],
])('%s is refused, and writes nothing', (command, cause) => {
  const files = { 'in.txt': '1.1\n' };
  const cwd = scratchFolder(files);
  expect(hashi(command.split(' '), { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(contentsOf(cwd)).toEqual(files);
});

test('on a terminal, long work shows how much time is left', async () => {
  const nodeFlags = ['--import', 'data:text/javascript,process.stderr.isTTY = true'];
  const args = 'generate --level crazy --count 100000 --threads 1 -o out.json'.split(' ');
  const { child } = startHashi(args, { cwd: scratchFolder(), nodeFlags });
  let shown = '';
  for await (const chunk of child.stderr) if (/ left/.test((shown += chunk))) break;
  expect(shown).toMatch(/\d+\/100000, \d+[hms]\w* left/);
});
