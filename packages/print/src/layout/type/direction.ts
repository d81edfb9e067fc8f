import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

/** A character class for the letters and marks of right-to-left scripts. */
export const RIGHT_TO_LEFT = String.raw`\u0590-\u065f\u066e-\u06ef\u06fa-\u07bf\ufb1d-\ufdff\ufe70-\ufefc`;
/** Persian puts joiners between the letters of a word. */
export const RIGHT_TO_LEFT_WORD = String.raw`[${RIGHT_TO_LEFT}](?:[${RIGHT_TO_LEFT}]|\u200c|\u200d)*`;
const WORDS = new RegExp(RIGHT_TO_LEFT_WORD, 'g');

/**
 * A line in the order in which it stands on the page, by Unicode's bidirectional algorithm. The letters of each
 * right-to-left word are left in reading order, because the font must join them before it turns them round.
 */
export function inVisualOrder(line: string): string {
  if (line.search(WORDS) < 0) return line;
  const reordered = bidi.getReorderedString(line, bidi.getEmbeddingLevels(line));
  return reordered.replace(WORDS, (word) => [...word].reverse().join(''));
}
