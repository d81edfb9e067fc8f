import type { ErrorCode } from './error-code.ts';

/** Why something could not be done. */
export interface Problem {
  /** Stable across releases, for programs to switch on. */
  readonly code: ErrorCode;
  /** The cause in English, without the line and column. */
  readonly message: string;
  /** Where in the input text, counting from 1. */
  readonly line?: number;
  readonly column?: number;
}

export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Problem };

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: ErrorCode, message: string, place?: Pick<Problem, 'line' | 'column'>): Result<never> {
  return { ok: false, error: { code, message, ...place } };
}
