import { getSystemErrorMap } from 'node:util';
import type { Problem, Result } from '@hashi-kit/engine';
import { clearProgressLine } from './terminal/progress.ts';
import { flush } from './terminal/stdout.ts';
import { errorColours, safe } from './terminal/text.ts';

/** A puzzle is not unique, or the command could not do what was asked. */
export const NOT_DONE = 1;
/** Unreadable input or wrong usage. */
export const BAD_INPUT = 2;
export type ExitCode = typeof NOT_DONE | typeof BAD_INPUT;

/** Ends a command with a message and no stack trace. */
export class CommandError extends Error {
  readonly problem: Problem;
  readonly exitCode: ExitCode;
  /** The file, or the puzzle, that the problem is in. */
  readonly where?: string;

  constructor(problem: Problem, exitCode: ExitCode, where?: string) {
    super(problem.message);
    this.problem = problem;
    this.exitCode = exitCode;
    this.where = where;
  }
}

export function usageError(message: string): CommandError {
  return new CommandError({ code: 'usage', message }, BAD_INPUT);
}

/** The value of a result; a failure ends the command. */
export function unwrap<T>(result: Result<T>, exitCode: ExitCode, where?: string): T {
  if (!result.ok) throw new CommandError(result.error, exitCode, where);
  return result.value;
}

/** The process ends with the highest code that was raised. */
export function raiseExitCode(code: ExitCode): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Tells of a problem as `file:line:column: error: cause [code]`, and lets the command go on. */
export function report({ code, message, line, column }: Problem, exitCode: ExitCode, where = 'hashi'): void {
  raiseExitCode(exitCode);
  const place = [safe(where), line, line && column].filter(Boolean).join(':');
  tell(`${errorColours.bold(place)}: ${errorColours.red('error')}: ${safe(message)} ${errorColours.dim(`[${code}]`)}`);
}

/** Tells of something that the user should know, and that is no failure. */
export function note(message: string, where = 'hashi'): void {
  tell(`${errorColours.bold(safe(where))}: ${errorColours.cyan('note')}: ${safe(message)}`);
}

/** Writes a line to standard error, which keeps standard output fit for another program. */
export function tell(line: string): void {
  flush();
  clearProgressLine();
  process.stderr.write(`${line}\n`);
}

/** Why a call to the system failed, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
