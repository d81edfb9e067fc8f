import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { type Cell, type Result, writeRows } from '@hashi-kit/engine/rules';
import { type Draft, draftOf } from '../model/draft/draft.ts';

export function draftFrom(rows: string, working: Partial<Draft> = {}): Draft {
  return { ...draftOf({ puzzle: puzzleOf(rows) }), ...working };
}

export function cell(row: number, col: number): Cell {
  return { row, col };
}

export function made<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function rowsOf(draft: Draft | Result<Draft>): string {
  return writeRows(('ok' in draft ? made(draft) : draft).puzzle).join('/');
}

export function refusal(result: Result<unknown>) {
  return result.ok ? undefined : result.error.code;
}
