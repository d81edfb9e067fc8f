// The little that the plugin's PHP must repeat of the engine, held to the engine's own answers.
import { type Entry, readCollection, readPuzzles, writeCode, writePuzzLink } from '@hashi-kit/engine';
import { writeEditorLink } from '@hashi-kit/engine/internal/formats';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { addDays, daysBetween, dueEntries } from '@hashi-kit/engine/internal/schedule';
import { beforeEach, expect, inject, test } from 'vitest';
import { OTHER, SMALL } from '../embed/testing/play.ts';
import table from '../fixtures/series-cases.json' with { type: 'json' };
import { callRest } from './testing/admin.ts';
import { ROUTE, served, startAfresh, storeAsBefore, TODAY } from './testing/daily.ts';
import { runPhp } from './testing/php.ts';
import { useBrowser } from './testing/visitors.ts';

const visitAs = useBrowser();
const [site] = inject('sites');

beforeEach(() => startAfresh(site));

test.each(table.cases)('$name', async ({ today, puzzles, due, clash }) => {
  // The site's clock cannot be set, so the case moves to the present.
  const moved = (date: string) => addDays(date, daysBetween(today, TODAY));
  const text = JSON.stringify({ title: 'Daily', puzzles }).replace(/\d{4}-\d\d-\d\d/g, moved);
  const editor = await visitAs(site, 'editor');
  const { body } = await callRest(editor, 'POST', ROUTE, JSON.parse(text));
  if (!clash) return expect(await served(editor)).toEqual(due);

  expect(body.code).toBe('hashi_kit_same_date');
  for (const part of [moved(clash.date), ...clash.names]) expect(body.message).toContain(part);
  const reading = readCollection(text);
  const entries = (reading.ok ? reading.value.entries : []).toReversed();
  await storeAsBefore(site, entries);
  expect(await served(editor)).toEqual(dueEntries(entries, TODAY).map(({ name }: Entry) => name));
});

test('a shortcode’s code or link gives the puzzle that the engine reads in it, or none if the engine refuses it', async () => {
  const puzzles = [SMALL, OTHER, puzzleOf(`?${'.'.repeat(58)}8/${'.'.repeat(60)}/7${'.'.repeat(58)}?`)];
  const texts = [
    ...puzzles.flatMap((puzzle) => [
      writeCode(puzzle),
      writePuzzLink(puzzle),
      writeEditorLink({ puzzle, name: 'No. 1 & 2' }, 'https://example.com/editor/'),
    ]),
    ...['4×3:3b2d2a1a', '4x3m2:3b2d2a1a', 'https://example.com/puzzles/js/bridges.html#4x3i30e10m2d0%3A3b2d2a1a'],
    ...['http://pzv.jp/p.html?hashikake/4/3/3h2j2g1g', 'puzz.link/p?hashi_edit/4/3/3h2j2g1', 'hashi/4/3/3h2j2g1z'],
    ...[
      '4x3:3b',
      '4x3:3b2d2a1b',
      '4x3:9b2d2a1a',
      '4x3m3:3b2d2a1a',
      '4x3L:3b2d2a1a',
      '0x3:a',
      '201x1:1zzzzzzzq1',
      'hello',
    ],
    ...['nurikabe/4/3/3h2j2g1g', 'hashi/v:/4/3/3h2j2g1g', 'hashi/4/3/3h2j2g1g5', 'hashi/4/3/3h2j2gag'].map(
      (path) => `https://puzz.link/p?${path}`,
    ),
  ];
  const expected = texts.map((text) => {
    const reading = readPuzzles(text);
    const puzzle = reading.ok && reading.value.entries.at(0)?.puzzle;
    return [text, puzzle ? writeCode(puzzle) : null];
  });
  const code = `return array_map(fn($text) => [$text, ($rows = HashiKit\\read_puzzle($text)) ? HashiKit\\write_code($rows) : null], $given);`;
  expect(await runPhp(site, code, texts)).toEqual(expected);
});
