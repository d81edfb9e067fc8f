import picocolors from 'picocolors';

function coloursFor(stream: NodeJS.WriteStream): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

/** For standard output and standard error. They do nothing unless that stream is a terminal. */
export const colours = coloursFor(process.stdout);
export const errorColours = coloursFor(process.stderr);

/** Control characters, line breaks, and the marks that reverse the direction of what follows. */
// eslint-disable-next-line no-control-regex -- \p{Cc} says the same, and is several times slower.
const UNSAFE = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Users' text on one line, with nothing in it that a terminal would obey. */
export function safe(text: string): string {
  return text.replace(/[\t\n]/g, ' ').replace(UNSAFE, escape);
}

export function safeLines(text: string): string {
  return text.replace(UNSAFE, (character) => (character === '\n' ? character : escape(character)));
}

export function terminalWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || 100;
}

/** Breaks plain text at spaces to fit a terminal. Into a file or a pipe it stays on one line, to be searched. */
export function wrap(text: string, indent: number): string {
  if (!process.stdout.isTTY) return text;
  const room = Math.max(20, terminalWidth() - indent - 1);
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}
