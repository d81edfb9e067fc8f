/** An ISBN as it was typed, without the word "ISBN" before it. */
export function bareIsbn(text: string): string {
  return text.replace(/^\s*ISBN(-1[03](?=[:\s]))?:?/i, '').trim();
}

/** The 13 digits of an ISBN-13 or an older ISBN-10. Undefined if the text is neither, or its check digit is wrong. */
export function isbnDigits(text: string): string | undefined {
  const digits = bareIsbn(text).replace(/[\s\p{Dash}]/gu, '');
  if (/^97[89]\d{10}$/.test(digits)) return withCheckDigit(digits.slice(0, 12)) === digits ? digits : undefined;
  if (!/^\d{9}[\dX]$/i.test(digits)) return undefined;
  const sum = [...digits].reduce(
    (total, digit, index) => total + (10 - index) * (/x/i.test(digit) ? 10 : Number(digit)),
    0,
  );
  return sum % 11 === 0 ? withCheckDigit(`978${digits.slice(0, 9)}`) : undefined;
}

function withCheckDigit(twelve: string): string {
  const sum = [...twelve].reduce((total, digit, index) => total + Number(digit) * (index % 2 === 0 ? 1 : 3), 0);
  return twelve + ((10 - (sum % 10)) % 10);
}
