/** Easy: each corner has one bridge to each neighbour. */
export const UNIQUE = '2.2\n...\n2.2\n';
/** The double bridges can go across or down. */
export const MULTIPLE = '3.3\n...\n3.3\n';
export const NONE = '1.2\n...\n2.2\n';

export function collectionOf(...puzzles: object[]) {
  return JSON.stringify({ format: 'hashi/1', puzzles });
}
