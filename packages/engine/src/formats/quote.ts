const LONGEST = 40;

/** A piece of the input for an error message: in quotes, short, and with nothing invisible in it. */
export function quote(text: string): string {
  const shown = text
    .slice(0, LONGEST)
    .replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return `"${shown}${text.length > LONGEST ? '…' : ''}"`;
}
