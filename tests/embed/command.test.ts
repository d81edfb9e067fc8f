import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';

const WEEK = JSON.stringify({
  title: 'Week',
  puzzles: [
    { name: 'One', date: '2030-01-01', rows: ['1.1'], note: 'private' },
    { name: 'Two', date: '2030-01-02', rows: ['2.2'] },
  ],
});

describe('hashi embed', () => {
  it('writes the page, the script, the pictures and the snippets', () => {
    const cwd = scratchFolder();
    expect(hashi(['embed', '-', '-o', 'site/hashi'], { cwd, input: '3..2\n....\n2.1.\n' })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readdirSync(join(cwd, 'site/hashi')).sort().join(' ')).toBe(
      'README.txt hashi-board.js hashi-page.css hashi-page.js index.html puzzle.png puzzle.svg ' +
        'snippet-iframe.html snippet-paste.html snippet-picture.html snippet-script.html standalone.html',
    );
  });

  it('warns of a puzzle that is not unique, and then exports it', () => {
    const cwd = scratchFolder();
    const { status, stdout, stderr } = hashi(['embed', '3x3:3a3c3a3', '-o', '.', '--json'], { cwd });
    expect(stderr).toContain('warning: This puzzle has more than one solution');
    expect(jsonLines(stdout)).toMatchObject([{ code: '3x3:3a3c3a3', verdict: 'multiple' }]);
    expect([status, existsSync(join(cwd, 'index.html'))]).toEqual([0, true]);
  });

  it('says that a daily file can be read by anyone', () => {
    const cwd = scratchFolder({ 'week.json': WEEK });
    expect(hashi(['embed', 'week.json', '-o', 'site'], { cwd }).stderr).toContain('future puzzles');
  });

  it.each(['Two', '2030-01-02', '2'])('takes the one puzzle %s from a collection', (which) => {
    const cwd = scratchFolder({ 'week.json': WEEK });
    hashi(['embed', 'week.json', '-o', '.', '--entry', which], { cwd });
    expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toContain('puzzle="3x1:2a2" heading="Two"');
  });

  it.each([
    [['--entry', 'Three'], 'No puzzle has'],
    [['--colour', 'sky=#fff'], 'PART is one of'],
    [['--colour', 'sea=blue'], '[bad-colour]'],
    [['--timezone', 'Nowhere'], '[bad-timezone]'],
    [['--lang', 'tlh'], 'no translation'],
    [[], 'write over its own input'],
  ])('refuses %j and writes nothing', (flags, cause) => {
    const cwd = scratchFolder({ 'puzzles.json': WEEK });
    const { status, stderr } = hashi(['embed', 'puzzles.json', '-o', '.', ...flags], { cwd });
    expect(stderr).toContain(cause);
    expect([status, readdirSync(cwd), readFileSync(join(cwd, 'puzzles.json'), 'utf8')]).toEqual([
      2,
      ['puzzles.json'],
      WEEK,
    ]);
  });
});
