import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import type { PuzzleRecord } from '../../storage/records.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { exportOptions } from './export-options.ts';
import { sharedIn } from './shared-days.ts';

const fixture = (name: string): string =>
  readFileSync(new URL(`../../../../../tests/fixtures/${name}.json`, import.meta.url), 'utf8');

afterEach(() => void vi.unstubAllGlobals());

test('the frozen settings give the look of the last export, and the days that were shared', () => {
  const stored = JSON.parse(fixture('editor-settings-2')) as { localStorage: Record<string, unknown> };
  vi.stubGlobal('window', { localStorage: { getItem: (key: string) => JSON.stringify(stored.localStorage[key]) } });
  const { records } = JSON.parse(fixture('library-2-volumes')) as { records: PuzzleRecord[] };
  expect(records.filter(({ kind }) => kind === 'puzzle').map(sharedIn('c1'))).toEqual([true, false]);
  const empty = { record: () => undefined } as unknown as LibraryStore;
  expect(exportOptions(empty, 'new')).toEqual({ tapping: 'keep', resultsText: 'Join us' });
});
