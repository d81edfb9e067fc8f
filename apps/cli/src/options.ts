import { isDate } from '@hashi-kit/engine/internal/own-formats';
import { Argument, InvalidArgumentError, Option } from 'commander';

export function filesArgument(): Argument {
  return new Argument('<file...>', 'files in any format, "-" for standard input, or codes or links');
}

/** The items of a list in a flag. Spaces part them too, since PowerShell passes `a,b` as `a b`. */
export function listOf(text: string): string[] {
  return text.trim().split(/\s*,\s*|\s+/);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object a puzzle, a line each');
}

export function forceOption(): Option {
  return new Option('--force', 'write over a file of other puzzles without keeping it');
}

export function budgetOption(): Option {
  const purpose = 'the most steps of search for a verdict, after which it is "unknown"';
  return new Option('--budget <steps>', purpose).argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER));
}

/** A parser for an option's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const limit = most < Number.MAX_SAFE_INTEGER ? ` to the limit of ${most.toLocaleString('en')}` : '';
    throw new InvalidArgumentError(`Give a whole number from ${least}${limit}.`);
  };
}

export function parseDate(text: string): string {
  if (!isDate(text)) throw new InvalidArgumentError('Give a day of the calendar as YYYY-MM-DD, as in 2027-01-31.');
  return text;
}

/** The text for `addHelpText('after', ...)`. */
export function examples(...lines: string[]): string {
  return ['', 'Examples:', ...lines.map((line) => `  ${line}`)].join('\n');
}
