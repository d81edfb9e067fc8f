import { generate, type GenerateOptions, type Puzzle, readCode, type Result, writeCode } from '@hashi-kit/engine';

export function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function generated(options: GenerateOptions): string {
  return writeCode(valueOf(generate(options)));
}

export function puzzleIn(code: string): Puzzle {
  return valueOf(readCode(code));
}

// These came from the generator. They are kept as codes, because a seed gives the same puzzle only within one release.
export const EASY = '7x7:3a3c1i4a5a2g4c5i2a4a3b';
export const NORMAL = '8x10:2b3c2k3a3o4b3a2d3c3a3b1a1d2k3b2a';
export const HARD = '9x12:2a4d3e1c1e1a2j2c4c4i3a3a4i2b63c3b2l1b2a2a2c1c2';

/** samples/ambiguous.txt. */
export const AMBIGUOUS = '7x5:3a4a2i3a5c2i2c1';
/** EASY with one clue raised. */
export const IMPOSSIBLE = '7x7:3a3c1i4a6a2g4c5i2a4a3b';
