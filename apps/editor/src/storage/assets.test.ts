import { afterEach, expect, it, vi } from 'vitest';
import { memoryDatabase } from '../testing/memory-database.ts';
import { Assets } from './assets.ts';

const DAY = 86_400_000;

afterEach(() => vi.unstubAllGlobals());

it('deletes an asset only once no book has used it for a month', async () => {
  const items = new Map<string, string>();
  const localStorage = {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
  vi.stubGlobal('window', { localStorage });
  const database = memoryDatabase();
  const assets = new Assets(database);
  for (const id of ['used', 'unused', 'back']) assets.add(Uint8Array.of(1), id);
  await assets.save();

  await assets.deleteUnused(new Set(['used']), 0);
  await assets.deleteUnused(new Set(['used', 'back']), 29 * DAY);
  expect([...database.assets.keys()]).toEqual(['used', 'unused', 'back']);
  await assets.deleteUnused(new Set(['used']), 31 * DAY);
  expect([...database.assets.keys()]).toEqual(['used', 'back']);
});
