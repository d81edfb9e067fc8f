import { readFileSync } from 'node:fs';
import { readPuzzles, writePuzzLink } from '@hashi-kit/engine/formats';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { writeRows } from '@hashi-kit/engine/rules';
import { describe, expect, test } from 'vitest';
import { hasSharedPuzzles, readSharedLines, SHARED_PUZZLES } from '../support/shared-puzzles.ts';

function outcomeOf(input: string | Uint8Array) {
  const reading = readPuzzles(input);
  if (!reading.ok) return reading.error;
  return { grids: reading.value.entries.map(({ puzzle }) => writeRows(puzzle)), problems: reading.value.problems };
}

describe.skipIf(!hasSharedPuzzles)("other people's puzzles", () => {
  test('every link gives its rows', () => {
    for (const { text, rows } of readSharedLines('links.jsonl')) {
      expect.soft(outcomeOf(text), text.slice(0, 60)).toEqual({ grids: [rows], problems: [] });
    }
  });

  test('we spell a link as puzz.link itself does', () => {
    const links = readSharedLines('links.jsonl').filter(({ text }) => text.startsWith('https://puzz.link/p?hashi/'));
    expect(links).not.toHaveLength(0);
    for (const { text, rows } of links) expect(writePuzzLink(puzzleOf(rows))).toBe(text);
  });

  test('every file is read rightly, or refused with a cause and a line where that is allowed', () => {
    const files: Record<string, { expect: string; rows: string[] }> = JSON.parse(
      readFileSync(`${SHARED_PUZZLES}/files.json`, 'utf8'),
    );
    for (const [name, wanted] of Object.entries(files)) {
      const outcome = outcomeOf(readFileSync(`${SHARED_PUZZLES}/files/${name}`));
      const isRefusal = wanted.expect === 'refuse' || (wanted.expect === 'read or refuse' && 'code' in outcome);
      const refusal = { code: expect.any(String), message: expect.any(String), line: expect.any(Number) };
      expect.soft(outcome, name).toMatchObject(isRefusal ? refusal : { grids: [wanted.rows], problems: [] });
    }
  });

  test.each(['published.jsonl', 'labelled.jsonl', 'large.jsonl'])('%s is read whole as JSON Lines', (file) => {
    const grids = readSharedLines(file).map(({ rows }) => rows);
    expect(outcomeOf(readFileSync(`${SHARED_PUZZLES}/${file}`))).toEqual({ grids, problems: [] });
  });
});
