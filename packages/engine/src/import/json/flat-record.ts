/** A record this short is within every limit on size. */
const LONGEST = 50_000;

// These patterns only show how deep a text nests. `JSON.parse` checks the rest.
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const WITHOUT_BRACKETS = String.raw`[^"[\]{}]*`;
const holding = (member: string): string => `${WITHOUT_BRACKETS}(?:(?:${member})${WITHOUT_BRACKETS})*`;
const listOf = (member: string): string => String.raw`\[${holding(member)}\]`;
const FLAT_RECORD = new RegExp(String.raw`^\{${holding(`${STRING}|${listOf(`${STRING}|${listOf(STRING)}`)}`)}\}$`);

/**
 * Reads the usual line of JSON Lines far sooner than `scanJson` can check it: one object of scalars, lists and lists of
 * lists. Undefined for anything else, and for anything that the scan would refuse.
 */
export function parseFlatRecord(text: string): object | undefined {
  if (text.length > LONGEST || !FLAT_RECORD.test(text)) return undefined;
  try {
    const record = JSON.parse(text) as object;
    // With a key given twice, the text has more keys than the record.
    return text.match(/"\s*:/g)?.length === Object.keys(record).length ? record : undefined;
  } catch {
    return undefined;
  }
}
