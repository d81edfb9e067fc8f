import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';
import { collectionOf, MULTIPLE, UNIQUE } from './puzzles.ts';

const CODE = '3x3:2a2c2a2';

function chunksOf(png: Buffer) {
  const chunks: Record<string, Buffer> = {};
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const name = png.toString('latin1', at + 4, at + 8);
    chunks[name] = Buffer.concat([chunks[name] ?? Buffer.of(), png.subarray(at + 8, at + 8 + png.readUInt32BE(at))]);
  }
  return chunks;
}

function pngOf(...args: string[]) {
  const cwd = scratchFolder();
  expect(hashi(['convert', ...args, '-o', 'a.png'], { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
  const { IHDR, pHYs, IDAT } = chunksOf(readFileSync(join(cwd, 'a.png')));
  return { width: IHDR.readUInt32BE(0), dpi: Math.round(pHYs.readUInt32BE(0) * 0.0254), pixels: inflateSync(IDAT) };
}

test.each([
  ['grid', UNIQUE],
  ['code', `${CODE}\n`],
  ['tatham', '3x3m2:2a2c2a2\n'],
  ['puzzlink', 'https://puzz.link/p?hashi/3/3/2g2i2g2\n'],
  ['jsonl', '{"rows":["2.2","...","2.2"]}\n'],
])('--to %s', (format, stdout) => {
  expect(hashi(['convert', '-', '--to', format], { input: UNIQUE })).toEqual({ status: 0, stdout, stderr: '' });
});

test('a collection keeps its title, labels and unknown fields, and other files join it', () => {
  const puzzle = { name: 'One', author: 'Me', date: '2027-01-01', tags: ['new'], rows: ['1.1'] };
  const file = { format: 'hashi/1', title: 'May', issue: 5, puzzles: [puzzle] };
  const cwd = scratchFolder({ 'a.json': JSON.stringify(file) });
  expect(hashi(['convert', 'a.json', '3x1:2a2', '-o', 'a.json'], { cwd }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'))).toEqual({
    ...file,
    puzzles: [puzzle, { rows: ['2.2'] }],
  });
});

test('a puzzle that the format cannot hold is reported, and the rest are written', () => {
  const { status, stdout, stderr } = hashi(['convert', '-', '--to', 'tatham'], { input: `3x3:_a2c2a2\n${CODE}` });
  expect([status, stdout]).toEqual([1, '3x3m2:2a2c2a2\n']);
  expect(stderr).toMatch(/^\(standard input\):1: error: .*unnumbered/);
});

test('an SVG has the width asked for, and bridges only with --solution', () => {
  const svgOf = (...flags: string[]) => hashi(['convert', CODE, '--to', 'svg', ...flags]).stdout;
  expect(svgOf('--width', '80mm')).toMatch(/^<svg [^>]*width="80mm" height="80mm"/);
  expect(svgOf('--solution')).not.toBe(svgOf());
  const refused = hashi(['convert', '-', '--to', 'svg', '--solution'], { input: MULTIPLE });
  expect(refused).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('[not-unique]') });
});

test('a PNG has the size asked for and records its resolution', () => {
  expect(pngOf(CODE, '--width', '80mm')).toMatchObject({ width: 945, dpi: 300 });
  expect(pngOf(CODE, '--width', '2in', '--dpi', '150')).toMatchObject({ width: 300, dpi: 150 });
  expect(pngOf(CODE, '--width', '500')).toMatchObject({ width: 500, dpi: 96 });
});

test('a PNG shows the clues, which needs the bundled font, and the solution', () => {
  const { pixels } = pngOf(CODE);
  expect(pngOf(CODE).pixels.equals(pixels)).toBe(true);
  expect(pngOf('3x3:2a2c2a4').pixels.equals(pixels)).toBe(false);
  expect(pngOf(CODE, '--solution').pixels.equals(pixels)).toBe(false);
});

test('several pictures go into a folder, under names that cannot leave it', () => {
  const cwd = scratchFolder();
  const input = collectionOf({ name: '../Für Sie', rows: ['1.1'] }, { rows: ['2.2'] });
  const { stdout } = hashi(['convert', '-', '--to', 'svg', '-o', 'out', '--json'], { cwd, input });
  expect(jsonLines(stdout).map(({ file }) => file)).toEqual([join('out', '1-für-sie.svg'), join('out', '2.svg')]);
  hashi(['convert', '-', '-o', 'p.svg'], { cwd, input });
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual([
    'out',
    'out/1-für-sie.svg',
    'out/2.svg',
    'p-1.svg',
    'p-2.svg',
  ]);
});

test.each([
  [`${CODE}`, 2, 'which format'],
  [`${CODE} --to pdf`, 2, 'Allowed choices'],
  [`${CODE} --to code --solution`, 2, 'for pictures'],
  [`${CODE} --to svg --width wide`, 2, 'as in 80mm'],
  [`${CODE} ${CODE} --to svg`, 2, '-o FOLDER'],
  [`${CODE} --to png --width 100in --dpi 9600`, 1, '[picture-too-large]'],
])('convert %s is refused', (args, status, words) => {
  expect(hashi(['convert', ...args.split(' ')])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
