import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Collection, readCode, solve, writeCollection, writeRows } from '@hashi-kit/engine';
import { type PanelSettings, printPanels } from '@hashi-kit/print';
import { expect, test } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';
import { readPdf } from '../support/pdf.ts';
import { collisionsOn, colourOperatorsIn, dissect, entriesOf, valueOf } from './printing.ts';

const undated = entriesOf(7, ['easy', 'hard'], { width: 9, height: 9 });
const week = undated.map((entry, day) => ({
  ...entry,
  name: `No. ${410 + day}`,
  author: 'Ada',
  date: `2027-01-1${day}`,
}));

const panelsOf = async (settings: Partial<PanelSettings>, entries: typeof undated = week) =>
  valueOf(await printPanels(entries, { width: '62mm', ...settings })).panels;
const pageOf = async ({ bytes }: { bytes: Uint8Array }) => (await readPdf(bytes)).pages[0];

test('each day has its puzzle and the true solution to the one before, in whatever order the file has them', async () => {
  const panels = await panelsOf({}, [...week].reverse());
  expect(panels.map(({ name }) => name)).toEqual(week.map(({ date }) => `${date}.pdf`));
  for (const [day, panel] of panels.entries()) {
    const { boards } = await pageOf(panel);
    const before = week[day - 1]?.puzzle;
    expect(boards).toMatchObject([
      { rows: writeRows(week[day].puzzle), bridges: [] },
      ...(before ? [{ rows: writeRows(before), bridges: solve(before).solutions[0] }] : []),
    ]);
  }
});

test('a run that starts in the middle has the solution from before it, and the same bytes as in a longer run', async () => {
  const [panel, ...rest] = await panelsOf({ from: '2027-01-12', until: '2027-01-12' });
  expect(rest).toEqual([]);
  expect((await pageOf(panel)).text).toMatch(
    /^No\. 412 Hashi Tuesday,? 12 January 2027 EASY Join .* PREVIOUS SOLUTION No\. 411 11 January 2027 by Ada$/,
  );
  expect(Buffer.from(panel.bytes).equals((await panelsOf({}))[2].bytes)).toBe(true);
});

test.each([
  { width: '30mm', points: 85.039, lang: 'de' },
  { width: '62mm', points: 175.748, lang: 'fr' },
  { width: '4.5in', points: 324, lang: 'es' },
] as const)(
  'a panel of $width is that wide, with everything inside it, in solid black ink alone',
  async ({ width, points, lang }) => {
    const [, panel] = await panelsOf({
      width,
      lang,
      until: '2027-01-11',
      title: 'Brückenrätsel des Tages',
      credit: '© 2027 <Harbour> & Co. '.repeat(3),
    });
    const page = await pageOf(panel);
    expect(page.width).toBeCloseTo(points, 2);
    expect(
      page.words.filter(({ x, y, width: across }) => x < 0 || x + across > page.width + 0.3 || y > page.height),
    ).toEqual([]);
    expect(collisionsOn(page)).toEqual([]);
    expect(colourOperatorsIn(panel.bytes)).toEqual(['g']);
    expect(
      new Set(
        dissect(panel.bytes)
          .drawings.join()
          .match(/[\d.]+(?= [gG] )/g),
      ),
    ).toEqual(new Set(['0', '1']));
  },
);

test('an SVG panel has its size in points, outlines for letters, and black on white', async () => {
  const [, { name, bytes }] = await panelsOf({ to: 'svg', width: '180pt', title: '<script>' });
  const svg = Buffer.from(bytes).toString();
  expect(name).toBe('2027-01-11.svg');
  expect(svg).toMatch(/^<svg [^>]*width="180pt"/);
  expect(svg).not.toMatch(/<text|<script/);
  expect(new Set(svg.match(/#[\da-f]{6}\b/g))).toEqual(new Set(['#000000', '#ffffff']));
});

test('puzzles with no dates are printed only by force, from the first day, and can be numbered', async () => {
  const settings: PanelSettings = {
    width: '62mm',
    from: '2028-02-28',
    firstNumber: 100,
    omit: ['rules', 'solution', 'level'],
  };
  expect(await panelsOf(settings, undated.slice(0, 3))).toEqual([]);
  expect(await panelsOf(settings, undated.slice(0, 1))).toHaveLength(1);
  const { panels } = valueOf(await printPanels(undated.slice(0, 3), settings, { force: true }));
  expect(panels.map(({ date }) => date)).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
  expect((await pageOf(panels[2])).text).toMatch(/^No\. 102 Hashi Wednesday,? 1 March 2028$/);
});

const findingsOf = async (
  settings: Partial<PanelSettings>,
  entries: typeof undated = week,
  extra?: Collection['extra'],
) =>
  valueOf(
    await printPanels(entries, { width: '62mm', to: 'svg', ...settings }, { extra, today: '2027-01-01' }),
  ).findings.map(({ severity, code, message }) => `${severity} ${code}: ${message}`);

/** The week with a larger puzzle on its third day. */
const withSpecial = (side: number) =>
  week.slice(0, 4).with(2, { ...week[2], puzzle: entriesOf(1, ['easy'], { width: side, height: side })[0].puzzle });

test.each([
  { width: '62mm', lang: 'en' },
  { width: '45mm', lang: 'es', omit: ['solution'] },
  { width: '130mm', lang: 'de' },
] as const)('at $width, one size of puzzle has one height, whatever its date, name and author', async (settings) => {
  const dates = ['2027-05-01', '2027-05-03', '2027-09-22', '2027-11-24'];
  const days = dates.map((date, day) => ({ ...undated[day], date }));
  const named = days.with(2, { ...days[2], name: 'The great autumn harbour special', author: 'Ada Lovelace' });
  const runs = [
    await panelsOf({ ...settings, to: 'svg' }, named),
    await panelsOf({ ...settings, to: 'svg' }, week.slice(0, 2)),
  ];
  expect(runs.flat()).toHaveLength(6);
  expect(new Set(runs.flat().map(({ height }) => height)).size).toBe(1);
});

test.each([
  { width: '62mm', height: '110mm', isBeside: false },
  { width: '96mm', height: '96mm', isBeside: true },
  { width: '130mm', height: '60mm', isBeside: true },
  { width: '260mm', height: '60mm', isBeside: true },
])('a slot of $width by $height holds every day, a larger special too', async ({ width, height, isBeside }) => {
  const days = withSpecial(13);
  const panels = await panelsOf({ width, height }, days);
  expect(panels.map((panel) => `${panel.width}mm ${panel.height}mm`)).toEqual(Array(4).fill(`${width} ${height}`));
  for (const day of [1, 2, 3]) {
    const page = await pageOf(panels[day]);
    expect(page.boards.map(({ rows }) => rows)).toEqual(
      [days[day], days[day - 1]].map(({ puzzle }) => writeRows(puzzle)),
    );
    expect(page.words.filter(({ x, y, width }) => x < 0 || x + width > page.width + 0.3 || y > page.height)).toEqual(
      [],
    );
    expect(collisionsOn(page)).toEqual([]);
    expect(page.words.find(({ text }) => text.startsWith('Hashi'))!.x > 50).toBe(isBeside);
  }
});

test('preflight names a special that cannot fit its slot, and one that changes the height', async () => {
  expect(await findingsOf({ height: '120mm', until: '2027-01-12' }, withSpecial(20))).toEqual([
    expect.stringMatching(/^fault slot: On 2027-01-12, the slot is too small/),
  ]);
  expect(await findingsOf({}, withSpecial(13))).toEqual([expect.stringMatching(/^note slot: .* on 2027-01-12\./)]);
});

test('with no height given, the day after a special grows sooner than become illegible, and says so', async () => {
  const findings = await findingsOf({ width: '45mm', from: '2027-01-13' }, withSpecial(15));
  expect(findings).toEqual([expect.stringMatching(/^note slot: On 2027-01-13, .* so the panel is taller/)]);
});

test('with no puzzle, a day’s file is the previous solution alone', async () => {
  const panels = await panelsOf({ width: '40mm', omit: ['puzzle'], until: '2027-01-11' });
  expect(panels.map(({ date }) => date)).toEqual(['2027-01-11']);
  const { boards, text } = await pageOf(panels[0]);
  expect(boards).toMatchObject([{ rows: writeRows(week[0].puzzle), bridges: solve(week[0].puzzle).solutions[0] }]);
  expect(text).toBe('No. 410 Hashi PREVIOUS SOLUTION 10 January 2027 by Ada');
});

test('a spare blocks nothing, an empty day is named, and last week’s puzzle is not printed again', async () => {
  expect(await findingsOf({}, [undated[6], week[0], week[2]])).toEqual([
    'note empty-day: There is no puzzle, and so no panel, for 2027-01-11.',
  ]);
  expect(
    await findingsOf({ from: '2027-01-17' }, [...week, { ...week[0], name: 'No. 417', date: '2027-01-17' }]),
  ).toEqual([expect.stringMatching(/^fault duplicate: The puzzle of 2027-01-17 repeats that of 2027-01-10/)]);
  expect(await findingsOf({ from: '2027-01-04', until: '2027-01-05' }, undated)).toEqual([
    expect.stringMatching(/^fault undated: .* hashi schedule move/),
  ]);
});

test('the days of a pause are not empty', async () => {
  const plan = { week: 'mon-sun:easy', since: '2027-01-12' };
  expect(await findingsOf({}, [week[0], week[2]], { plan })).toEqual([]);
});

test('a number on two days is a fault on each of them, unless it is not printed', async () => {
  const twice = week.with(5, { ...week[5], name: week[1].name });
  const on = (date: string, settings?: Partial<PanelSettings>) =>
    findingsOf({ from: date, until: date, ...settings }, twice);
  const fault = expect.stringMatching(/^fault numbers: “No\. 411” .* \(2027-01-11, 2027-01-15\)/);
  expect([await on('2027-01-11'), await on('2027-01-15'), await on('2027-01-13')]).toEqual([[fault], [fault], []]);
  expect([await on('2027-01-15', { firstNumber: 1 }), await on('2027-01-15', { omit: ['number'] })]).toEqual([[], []]);
});

test('the command names the files in the folder that a correction has made stale, and no others', () => {
  const cwd = scratchFolder({ 'week.json': writeCollection({ entries: week.slice(0, 5) }) });
  const panel = (...args: string[]) => hashi(['panel', 'week.json', '-o', 'out', '--width', '62mm', ...args], { cwd });
  panel();
  const corrected = week.slice(0, 4).with(1, { ...week[1], puzzle: week[6].puzzle });
  writeFileSync(join(cwd, 'week.json'), writeCollection({ entries: corrected }));
  const { status, stderr } = panel('--from', '2027-01-11', '--until', '2027-01-11');
  expect([status, stderr.match(/[\d-]+\.pdf/g)]).toEqual([0, ['2027-01-12.pdf', '2027-01-14.pdf']]);
});

test.each([
  { entries: undated, settings: {}, message: /have no dates/ },
  { entries: week, settings: { omit: ['puzzle' as const, 'solution' as const] }, message: /cannot leave out both/ },
  { entries: week, settings: { omit: ['puzzle' as const], until: '2027-01-10' }, message: /no previous solution/ },
  { entries: week, settings: { height: '90' }, message: /“height” must be a length/ },
  { entries: [week[0], { ...week[1], date: week[0].date }], settings: {}, message: /Two puzzles are dated 2027-01-10/ },
  { entries: week, settings: { from: '2027-02-01' }, message: /run from 2027-01-10 to 2027-01-16/ },
  { entries: week, settings: { until: '2027-02-30' }, message: /“until” must be a date/ },
  { entries: week, settings: { width: '62' }, message: /“width” must be a length .* with its unit/ },
])('$message', async ({ entries, settings, message }) => {
  await expect(panelsOf(settings, entries)).rejects.toThrow(message);
});

test('the command writes a file a day, and none if a puzzle is unsound or cannot be read', () => {
  const unsound = { puzzle: valueOf(readCode('3x3:3a3c3a3')), date: '2027-01-17' };
  const cwd = scratchFolder({
    'week.json': writeCollection({ entries: week }),
    'unsound.json': writeCollection({ entries: [...week, unsound] }),
    'broken.json': writeCollection({ entries: week }).replace('"rows"', '"oops"'),
  });
  const panel = (args: string) => hashi(['panel', '--width', '62mm', ...args.split(' ')], { cwd });
  expect(panel('week.json -o out --from 2027-01-15 --lang de')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Wrote 2 panels to out.*62 mm wide/),
  });
  expect(readdirSync(join(cwd, 'out'))).toEqual(['2027-01-15.pdf', '2027-01-16.pdf']);
  expect(readFileSync(join(cwd, 'out/2027-01-15.pdf'), 'latin1')).toMatch(/^%PDF-/);

  const refused = panel('unsound.json -o no --json');
  expect([refused.status, JSON.parse(refused.stdout)]).toMatchObject([
    1,
    { passed: false, findings: [{ code: 'not-unique' }, { code: 'slot' }], panels: [] },
  ]);
  expect(panel('broken.json -o no')).toMatchObject({ status: 2, stdout: expect.stringContaining('[bad-entry]') });
  expect(existsSync(join(cwd, 'no'))).toBe(false);
});
