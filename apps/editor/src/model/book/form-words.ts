/** What the forms call a setting, where its name in a settings file is not plain. */
const FIELDS: Readonly<Record<string, string | undefined>> = {
  margin: 'outer margin',
  gutter: 'inside margin',
  islands: 'number of islands',
  qr: 'address for QR codes',
  backText: 'text for the back',
  holder: 'copyright holder',
  isbn: 'ISBN',
  from: 'first day',
  until: 'last day',
};

/** `firstNumber` as `first number`. */
export function spaced(setting: string): string {
  return setting.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** An error about a setting, as in `“count” in batch 1 must be…`, in the words of the form that holds it. */
export function inFormWords(message: string): string {
  const field = /^“([a-zA-Z]+)”(?: in “[a-zA-Z]+”)*(?= (?:in|must|is|can) )/;
  return message.replace(field, (_, name: string) => `The ${FIELDS[name] ?? spaced(name)}`);
}
