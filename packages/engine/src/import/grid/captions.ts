// Dates and numbers beside a grid. They are spelt with the same characters as its rows, so their shape alone may not tell.
import { type TextLine, trimAny } from '../lines.ts';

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
  const filledLine = /[^\s,;][^\n]*/g;
  let lastNumber = NaN;
  return (line, row, followsRow) => {
    if (!looksLikeCaption(row)) return false;
    const caption = bare(row);
    const isNext = Number(caption) === lastNumber + 1;
    // A grid on one line would not stand straight under the rows of another.
    if (followsRow && !isNext) return caption.includes('/');
    filledLine.lastIndex = line.start + line.text.length;
    const below = filledLine.exec(text)?.[0].slice(0, LONGEST_COMPARED).trim() ?? '';
    // A number such as `12.` may be just as long as the rows of a small grid.
    const isSetApart =
      /[,;\t/]/.test(row) ||
      below.length !== caption.length ||
      (caption.endsWith('.') && (isNext || /[09]/.test(caption)));
    const isCaption = /^[^#\p{L}]+$/u.test(below) && isSetApart && isUnlike(caption, below, isNext);
    if (isCaption) lastNumber = Number(caption);
    return isCaption;
  };
}

function isUnlike(caption: string, below: string, isNext: boolean): boolean {
  if (SHORT_DATE.test(caption)) return !below.includes('/');
  if (caption.endsWith('.')) return below.length >= caption.length;
  // Where water is 0, digits that are one too few or too many are a mistyped row.
  if (LONG_NUMBER.test(caption) && /[-.0*_,;\t]/.test(caption + below))
    return !/^\d+$/.test(below) || Math.abs(below.length - caption.length) > 1;
  // Any other number is the grid's size, unless it is too small or carries on from the one before.
  const hasVisibleWater = /[.0*_]|-.*\d|\d.*-/.test(below) && below.replace(/[\s,;"]/g, '').length > 2;
  return hasVisibleWater && (isNext || Number(caption) <= 2);
}
