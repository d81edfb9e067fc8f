// Titles, dates and numbers beside a grid. Dates and numbers are spelt with the same characters as its
// rows, so their shape alone may not tell.
import { isComment, type TextLine, trimAny } from '../lines.ts';
import { isWaterVisible, LONGEST_ROW } from './characters.ts';

/** With its year in full, it mixes two kinds of water and so is never a row. */
const FULL_DATE =
  /^((19|20)\d\d([-./]) ?\d\d?\3 ?\d\d?|\d\d?([-./]) ?\d\d?\4 ?(19|20)\d\d)\.?([ T,]+\d\d?:\d\d(:\d\d)?)?$/;
/** As in `4.1.27`, and in `12/365` for one of so many. */
const SHORT_DATE = /^\d\d?([-./])\d\d?\1\d\d$|^\d{1,3}\/\d{1,3}$/;
const MARKED_NUMBER = /^(\d+[):]|\(\d+\)|\d+ ?of ?\d+|\d\d?:\d\d)$/;
/** A number that cannot be a board's size. */
const LONG_NUMBER = /^(0\d{1,7}|\d{4}|\d{6}|\d{8})$/;
const LONGEST = 40;
const LONGEST_COMPARED = 1000;

function bare(row: string): string {
  const text = trimAny(row, ' \t",;');
  return text.length <= LONGEST ? text : '';
}

/** Whether a line is words rather than cells. A row with a stray letter is still a row, so that the letter is reported. */
export function isHeading(text: string): boolean {
  const line = text.slice(0, LONGEST_ROW);
  // Some solved drawings have "#" for a double bridge, and a row that starts with one must not vanish as a comment.
  if (isComment(line)) return /[^-#.=|\d]/.test(line.trimEnd()) || !/\.|\d[-=]|\|/.test(line);
  if (/[a-z]{3}/.test(line)) return true;
  if (isSureCaption(line)) return true;
  const words = line.replace(/H|(\d ?)[xX](?= ?\d)/g, '$1 ');
  if (!/\p{L}/u.test(words)) return false;
  return /\p{L}{3}|\p{Lo}|^[\s"]*\p{L}{1,2}\.? #?\d+[\s",;]*$/u.test(line) || !/[\d.?*_]/.test(line);
}

/** Whether a line is a date or a number, and could not be a row of any grid. */
export function isSureCaption(row: string): boolean {
  const text = bare(row);
  return FULL_DATE.test(text) || MARKED_NUMBER.test(text);
}

/** Whether a line reads as a date or a number, though it might be a row. */
export function looksLikeCaption(row: string): boolean {
  return /^\d+\.?$/.test(bare(row)) || SHORT_DATE.test(bare(row));
}

/**
 * Gives a test for the lines of a text, in order: whether one is a date or a number that stands over a grid whose rows
 * it is unlike. `1.` is the title of `2.3`, but a row above `.2`.
 */
export function captionTest(text: string): (line: TextLine, row: string, followsRow: boolean) => boolean {
  let lastNumber = NaN;
  return (line, row, followsRow) => {
    if (!looksLikeCaption(row)) return false;
    const caption = bare(row);
    const isNext = Number(caption) === lastNumber + 1;
    // A grid on one line would not stand straight under the rows of another.
    if (followsRow && !isNext) return caption.includes('/');
    const start = line.start + line.text.length;
    const lines = text
      .slice(start, start + LONGEST_COMPARED)
      .split(/#|\p{L}{2}/u, 1)[0]
      .split('\n');
    const below = trimAny(lines.find((each) => /[^\s,;]/.test(each)) ?? '', ' \t",;');
    // A number such as `12.` may be just as long as the rows of a small grid.
    const isSetApart =
      /[,;\t/]/.test(caption + below) ||
      below.length !== caption.length ||
      (caption.endsWith('.') && (isNext || /[09]/.test(caption)));
    const isCaption = /^\P{L}+$/u.test(below) && isSetApart && isUnlike(caption, below, isNext, isWaterVisible(lines));
    if (isCaption) lastNumber = Number(caption);
    return isCaption;
  };
}

function isUnlike(caption: string, below: string, isNext: boolean, hasWater: boolean): boolean {
  if (SHORT_DATE.test(caption)) return !below.includes('/');
  if (caption.endsWith('.')) return below.length >= caption.length;
  // Where water is 0, digits that are one too few or too many are a mistyped row.
  if (LONG_NUMBER.test(caption) && /[-.0*_,;\t]/.test(caption + below))
    return !/^\d+$/.test(below) || Math.abs(below.length - caption.length) > 1;
  // Any other number is the grid's size, unless it is too small or carries on from the one before.
  const hasVisibleWater = hasWater && below.replace(/[\s,;"]/g, '').length > 2;
  return hasVisibleWater && (isNext || Number(caption) <= 2);
}
