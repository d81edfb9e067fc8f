const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const LETTER = /\p{L}/u;

/**
 * A line with its words in the order in which they stand on the page. The font turns the letters of a right-to-left
 * word round; this does the same for the words of a right-to-left phrase, and for the numbers inside it.
 */
export function inVisualOrder(line: string): string {
  if (!RIGHT_TO_LEFT.test(line)) return line;
  const shown: string[] = [];
  let phrase: string[] = [];
  for (const word of line.split(' ')) {
    if (RIGHT_TO_LEFT.test(word) || (phrase.length > 0 && !LETTER.test(word))) phrase.unshift(word);
    else {
      shown.push(...phrase, word);
      phrase = [];
    }
  }
  return [...shown, ...phrase].join(' ');
}
