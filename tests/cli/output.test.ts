import { once } from 'node:events';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashi, scratchFolder, startHashi } from '../support/cli.ts';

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
