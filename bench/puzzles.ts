import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, type GenerateOptions, LEVELS, type Puzzle, readPuzzles } from '@hashi-kit/engine';

export interface PuzzleSet {
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
}

const GENERATED = 400;
const SIDES = [8, 10, 13, 17, 25];

/** A set for each JSON Lines file of a folder, or one of generated puzzles at every level and several sizes. */
export function puzzleSets(folder: string | undefined): PuzzleSet[] {
  if (folder === undefined) {
    const puzzles = Array.from({ length: GENERATED }, (_, seed) =>
      generated({ level: LEVELS.standard[seed % 5], width: SIDES[Math.floor(seed / 5) % SIDES.length], seed }),
    );
    return [{ name: 'generated', puzzles }];
  }
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  if (files.length === 0) throw new Error(`${folder} holds no .jsonl file.`);
  return files.map((name) => {
    const read = readPuzzles(readFileSync(join(folder, name)));
    if (!read.ok) throw new Error(`${name}: ${read.error.message}`);
    return { name, puzzles: read.value.entries.map(({ puzzle }) => puzzle) };
  });
}

export function generated(options: GenerateOptions): Puzzle {
  const made = generate(options);
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
}

/** At most so many, evenly spaced. */
export function sample<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
