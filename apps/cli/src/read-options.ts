import { type Command, Option } from 'commander';

/** How every file of this run is read. The flags below set it before the command starts. */
export const readOptions: { encoding?: string; otherReading?: boolean } = {};

/** The flags of every command that reads puzzles. */
export function readFlags(): Option[] {
  return [
    new Option(
      '--encoding <label>',
      "the files' encoding, such as shift_jis (default: UTF-8, UTF-16 or else Windows-1252)",
    ),
    new Option('--other-reading', 'where a note offers another reading of a grid, take it'),
  ].map((flag) => flag.helpGroup('Options:'));
}

/** Moves those flags out of a command's options, which some commands take whole as their settings. */
export function takeReadFlags(command: Command): void {
  const options = command.opts<typeof readOptions>();
  Object.assign(readOptions, { encoding: options.encoding, otherReading: options.otherReading });
  delete options.encoding;
  delete options.otherReading;
}
