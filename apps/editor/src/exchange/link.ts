import { type Entry, readCode, writeCode } from '@hashi-kit/engine/formats';
import type { Result } from '@hashi-kit/engine/rules';
import { ok } from '@hashi-kit/engine/internal/rules';

/** A link that opens a puzzle in the editor at `address`. It is all in the fragment, which no server sees. */
export function linkTo({ puzzle, name, author }: Entry, address: string): string {
  const labels = new URLSearchParams({ ...(name && { name }), ...(author && { author }) }).toString();
  return `${address.split('#')[0]}#puzzle=${writeCode(puzzle)}${labels && `&${labels}`}`;
}

/** The puzzle in a link to the editor, or undefined if the text is no such link. */
export function entryInLink(link: string): Result<Entry> | undefined {
  const fragment = /^[^\s#]*#(puzzle=\S*)$/.exec(link.trim())?.[1];
  if (fragment === undefined) return undefined;
  const fields = new URLSearchParams(fragment);
  const puzzle = readCode(fields.get('puzzle') ?? '');
  if (!puzzle.ok) return puzzle;
  return ok({ puzzle: puzzle.value, name: fields.get('name') ?? undefined, author: fields.get('author') ?? undefined });
}
