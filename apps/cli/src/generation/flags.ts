// The flags that `generate`, `schedule` and `book` share.
import type { Puzzle } from '@hashi-kit/engine';
import { STYLES } from '@hashi-kit/engine/internal/compose';
import { Option } from 'commander';
import { BAD_INPUT, CommandError } from '../failure.ts';

export function styleOption(purpose: string): Option {
  return new Option('--style <style>', purpose).choices(STYLES);
}

export function timezoneOption(): Option {
  return new Option(
    '--timezone <zone>',
    'where the days of the series begin, such as Europe/London; it is kept in the plan',
  );
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

export function excludeOption(): Option {
  const purpose = 'generate none of the puzzles in this file, even turned or mirrored; may be repeated';
  return new Option('--exclude <file>', purpose).argParser((file, files: string[] = []) => [...files, file]);
}

/** The puzzles of the `--exclude` files. One that cannot be read ends the command, since it might be made again. */
export async function readExcluded(files: readonly string[] = []): Promise<Puzzle[]> {
  if (files.length === 0) return [];
  // The readers are large, and most runs exclude nothing.
  const { openInput } = await import('../input.ts');
  const excluded: Puzzle[] = [];
  for (const file of files) {
    const input = await openInput([file]);
    const before = excluded.length;
    for (const { puzzle } of input.puzzles()) excluded.push(puzzle);
    if (input.count > 0 && excluded.length - before === input.count) continue;
    const message = 'Nothing was generated, because not every puzzle to exclude could be read.';
    throw new CommandError({ code: 'bad-exclude', message }, BAD_INPUT, file);
  }
  return excluded;
}
