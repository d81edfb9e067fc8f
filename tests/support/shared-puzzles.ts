// Other people's puzzles are not ours to ship. Tests that use them run only where the folder lies beside the checkout.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const SHARED_PUZZLES =
  process.env.HASHI_PUZZLES ?? fileURLToPath(new URL('../../../shared/puzzles', import.meta.url));
export const hasSharedPuzzles = existsSync(SHARED_PUZZLES);

export function readSharedLines(file: string) {
  const lines = readFileSync(`${SHARED_PUZZLES}/${file}`, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
