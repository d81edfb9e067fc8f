import type { Result } from '../../rules/result.ts';
import { filledLinesOf } from '../lines.ts';
import type { PuzzleSource } from '../source.ts';
import { openJson } from './document.ts';
import { readOwnEntry } from './own-entry.ts';

/** Opens a collection, or JSON Lines of its puzzles, without the readers of other shapes. Undefined if those may be needed. */
export function openOwnJson(text: string): Result<PuzzleSource> | undefined {
  const format = /^\{\s*"format":/.test(text) ? 'collection' : holdsOnlyEntries(text) && 'jsonl';
  const [first] = filledLinesOf(text);
  const source = format && first ? openJson(text, first, { readShape: readOwnEntry }) : undefined;
  return source?.ok && source.value.format === format ? source : undefined;
}

/** Whether each line is one object, with none inside it, whose "rows" are strings. */
function holdsOnlyEntries(text: string): boolean {
  for (const line of filledLinesOf(text)) {
    if (!/^\{[^{}]*\}$/.test(line.text) || !/[{,] ?"rows": ?\["/.test(line.text)) return false;
  }
  return true;
}
