/** In UTF-16 units of at most three bytes, which leaves room in a file name of 255 bytes. */
const LONGEST = 50;

/** A title as part of a file name. Only its words are kept, so it suits any system and cannot lead out of a folder. */
export function slugOf(title = ''): string {
  const start = title.slice(0, LONGEST).toLowerCase();
  return (start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join('-');
}
