import { type Entry, writeCode } from '@hashi-kit/engine/formats';

/** A link that opens a puzzle in the editor at `address`. It is all in the fragment, which no server sees. */
export function linkTo({ puzzle, name, author }: Entry, address: string): string {
  const labels = new URLSearchParams({ ...(name && { name }), ...(author && { author }) }).toString();
  return `${address.split('#')[0]}#puzzle=${writeCode(puzzle)}${labels && `&${labels}`}`;
}
