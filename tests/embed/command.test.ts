import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';

const WEEK = JSON.stringify({
  title: 'Week',
  puzzles: [
    { name: 'One', date: '2999-01-01', rows: ['1.1'], note: 'private' },
    { name: 'Two', date: '2999-01-02', rows: ['2.2'] },
  ],
});

/** Every file under a folder, with its content. */
function contentsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names.map((name) => [name, statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'latin1')]),
  );
}

describe('hashi embed', () => {
  it('writes the page, the script, the pictures and the snippets', () => {
    const cwd = scratchFolder();
    expect(hashi(['embed', '-', '-o', 'site/hashi'], { cwd, input: '3..2\n....\n2.1.\n' })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readdirSync(join(cwd, 'site/hashi')).sort().join(' ')).toBe(
      '.hashi-export.json README.txt hashi-board.js hashi-page.css hashi-page.js index.html puzzle.png puzzle.svg ' +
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

  it('publishes the future only when it is told to, and then says that anyone can read it', () => {
    const cwd = scratchFolder({ 'week.json': WEEK });
    const { status, stderr } = hashi(['embed', 'week.json', '-o', 'site'], { cwd });
    expect([status, readdirSync(cwd)]).toEqual([2, ['week.json']]);
    expect(stderr).toMatch(/--until today.*--until all.*\[future-puzzles]/);
    expect(hashi(['embed', 'week.json', '-o', 'site', '--until', 'all'], { cwd }).stderr).toContain('Anyone can read');
  });

  it('publishes no spare, and nothing by --until from a table whose dates were not read', () => {
    const cwd = scratchFolder({
      'a.csv': 'name,date,code\nPast,2020-05-01,3x1:1a1\nReserve,,3x1:2a2\nLater,2999-05-01,4x1:1b1\n',
      'b.csv': 'name,When,code\nPast,May Day,3x1:1a1\nLater,Midsummer,4x1:1b1\n',
    });
    const exporting = (file: string) => hashi(['embed', file, '-o', 'site', '--until', 'today'], { cwd });
    expect(exporting('b.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('[no-date]') });
    expect(exporting('a.csv').status).toBe(0);
    expect(JSON.parse(readFileSync(join(cwd, 'site/puzzles.json'), 'utf8')).puzzles).toMatchObject([{ name: 'Past' }]);
  });

  it('takes --entry by the number in a name', () => {
    const input = 'name,code\nNo. 3,3x1:1a1\nNo. 4,3x1:2a2\nNo. 5,4x1:1b1\n';
    const run = (which: string) =>
      hashi(['embed', '-', '-o', '.', '--json', '--entry', which], { cwd: scratchFolder(), input });
    expect(jsonLines(run('3').stdout)).toMatchObject([{ name: 'No. 3' }]);
    expect(run('1').status).toBe(2);
  });

  it('with --until, keeps later puzzles out of every file and stays a daily puzzle', () => {
    const cwd = scratchFolder({ 'week.json': WEEK });
    const { stdout } = hashi(['embed', 'week.json', '-o', 'site', '--until', '2999-01-01', '--json'], { cwd });
    expect(jsonLines(stdout)).toMatchObject([{ name: 'One' }]);
    const files = contentsOf(join(cwd, 'site'));
    expect(Object.values(files).join()).not.toContain('2999-01-02');
    expect(files['index.html']).toContain('src="puzzles.json"');
  });

  it('takes --until today in the zone of --timezone', () => {
    // Kiritimati is 25 hours ahead of Pago Pago, so its date has never come there.
    const date = new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
    const input = WEEK.replace('2999-01-01', '2020-01-01').replace('2999-01-02', date);
    const countIn = (zone: string) =>
      jsonLines(
        hashi(['embed', '-', '-o', '.', '--until', 'today', '--timezone', zone, '--json'], {
          cwd: scratchFolder(),
          input,
        }).stdout,
      ).length;
    expect(['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map(countIn)).toEqual([2, 1]);
  });

  it('warns that a lone puzzle is shown before its date', () => {
    const input = JSON.stringify({ puzzles: [{ date: '2999-01-01', rows: ['1.1'] }] });
    const { stderr } = hashi(['embed', '-', '-o', '.', '--until', 'all'], { cwd: scratchFolder(), input });
    expect(stderr).toContain('warning: This puzzle is dated 2999-01-01, but a single puzzle is shown at once');
  });

  it.each(['Two', '2999-01-02', '2'])('takes the one puzzle %s from a collection', (which) => {
    const cwd = scratchFolder({ 'week.json': WEEK });
    hashi(['embed', 'week.json', '-o', '.', '--until', 'all', '--entry', which], { cwd });
    expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toContain('puzzle="3x1:2a2" heading="Two"');
  });

  it.each([
    [['--entry', 'Three'], 'No puzzle has'],
    [['--colour', 'sky=#fff'], 'PART is one of'],
    [['--colour', 'sea=blue'], '[bad-colour]'],
    [['--timezone', 'Nowhere'], '[bad-timezone]'],
    [['--until', '2998-12-31'], '[nothing-due]'],
    [['--until', '31.12.2029'], '[bad-date]'],
    [['--link', 'example.com'], '[bad-address]'],
    [['--lang', 'tlh'], 'no translation'],
    [[], 'write over its own input'],
  ])('refuses %j and writes nothing', (flags, cause) => {
    const cwd = scratchFolder({ 'puzzles.json': WEEK });
    const { status, stderr } = hashi(['embed', 'puzzles.json', '-o', '.', '--until', 'all', ...flags], { cwd });
    expect(stderr).toContain(cause);
    expect([status, readdirSync(cwd), readFileSync(join(cwd, 'puzzles.json'), 'utf8')]).toEqual([
      2,
      ['puzzles.json'],
      WEEK,
    ]);
  });
});

describe('hashi embed, into a folder that has files', () => {
  const OWN = { 'index.html': '<hashi-board></hashi-board> Home', 'README.txt': 'Mine', 'puzzles.json': 'Mine too' };
  const exportWeek = (cwd: string, ...flags: string[]) =>
    hashi(['embed', '-', '-o', '.', '--until', 'all', ...flags], { cwd, input: WEEK });
  const copiesIn = (cwd: string) => Object.entries(contentsOf(cwd)).filter(([name]) => name.includes('.original'));

  it('keeps a copy of a site’s own files, says so, and never replaces a copy', () => {
    const cwd = scratchFolder(OWN);
    const { status, stderr } = exportWeek(cwd);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/index\.html: note: .* kept as index\.original\.html/)]);
    writeFileSync(join(cwd, 'index.html'), 'New home');
    exportWeek(cwd, '--title', 'Other');
    expect(Object.fromEntries(copiesIn(cwd))).toEqual({
      'index.original.html': OWN['index.html'],
      'index.original-2.html': 'New home',
      'README.original.txt': 'Mine',
      'puzzles.original.json': 'Mine too',
    });
    expect(contentsOf(cwd)['index.html']).toContain('<title>Other</title>');
  });

  it('keeps an edited page once, however often the edit is made and the export is run', () => {
    const cwd = scratchFolder();
    exportWeek(cwd);
    const edited = readFileSync(join(cwd, 'index.html'), 'latin1').replace('orientation', 'hints="off" orientation');
    for (const title of ['First', 'Second']) {
      writeFileSync(join(cwd, 'index.html'), edited, 'latin1');
      expect(exportWeek(cwd, '--title', title).stderr).toMatch(/edited.* kept as index\.original\.html/);
    }
    exportWeek(cwd, '--title', 'Third');
    expect(copiesIn(cwd)).toEqual([['index.original.html', edited]]);
  });

  it('takes the files of a daily away when one puzzle is exported over it', () => {
    const cwd = scratchFolder();
    exportWeek(cwd, '--lang', 'de', '--colour', 'sea=#102030');
    hashi(['embed', '4x1:1b1', '-o', '.'], { cwd });
    expect(Object.keys(contentsOf(cwd)).filter((name) => /puzzles|theme|de\.js|original/.test(name))).toEqual([]);
  });

  it('keeps no public copy of future puzzles, and does not lose an edit to them either', () => {
    const cwd = scratchFolder();
    exportWeek(cwd);
    writeFileSync(join(cwd, 'puzzles.json'), WEEK);
    const before = contentsOf(cwd);
    const { status, stderr } = hashi(['embed', '4x1:1b1', '-o', '.'], { cwd });
    expect([status, stderr, contentsOf(cwd)]).toEqual([1, expect.stringContaining('Move it elsewhere'), before]);
  });

  it("tells the first release's daily from the edits to it", () => {
    const cwd = scratchFolder();
    cpSync(join(import.meta.dirname, '../fixtures/embeds-1/daily'), cwd, { recursive: true });
    const edited = readFileSync(join(cwd, 'index.html'), 'latin1').replace('<body>', '<body><p>Welcome</p>');
    writeFileSync(join(cwd, 'index.html'), edited, 'latin1');
    hashi(['embed', '4x1:1b1', '-o', '.'], { cwd });
    expect([copiesIn(cwd), existsSync(join(cwd, 'puzzles.json'))]).toEqual([[['index.original.html', edited]], false]);
  });

  it('keeps no copy with --force', () => {
    const cwd = scratchFolder(OWN);
    expect([exportWeek(cwd, '--force').status, copiesIn(cwd)]).toEqual([0, []]);
    expect(contentsOf(cwd)['index.html']).toContain('<title>Week</title>');
  });

  it('replaces an export of the first release, and keeps a file that was not part of it', () => {
    const cwd = scratchFolder({ 'puzzles.json': 'Mine' });
    cpSync(join(import.meta.dirname, '../fixtures/embeds-1/puzzle'), cwd, { recursive: true });
    exportWeek(cwd);
    expect(copiesIn(cwd)).toEqual([['puzzles.original.json', 'Mine']]);
  });

  it('leaves an earlier export alone when an entry is bad', () => {
    const cwd = scratchFolder();
    exportWeek(cwd);
    const before = contentsOf(cwd);
    const input = WEEK.replace('2999-01-01', '1.1.2999');
    const { status, stderr } = hashi(['embed', '-', '-o', '.', '--force'], { cwd, input });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/bad-date[^]*left as it is/)]);
    expect(contentsOf(cwd)).toEqual(before);
  });

  it('changes nothing if one file cannot be written', () => {
    const cwd = scratchFolder(OWN);
    rmSync(join(cwd, 'puzzles.json'));
    mkdirSync(join(cwd, 'puzzles.json'));
    const before = contentsOf(cwd);
    const { status, stderr } = exportWeek(cwd);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/puzzles\.json: error: .*Nothing was changed/)]);
    expect(contentsOf(cwd)).toEqual(before);
  });
});
