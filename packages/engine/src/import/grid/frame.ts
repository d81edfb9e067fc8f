import { trimAny } from '../lines.ts';
import type { RowText } from './cells.ts';

const RULE = /^(\+[-=+]+\+|\|?( ?:?-{3,}:? ?\|)+( ?:?-{3,}:? ?)?|={3,}|[+;])$/;
const QUOTED = /^\s*"([^"]{2,})",?\s*$/;

/** Takes off what is drawn or written round the rows: rules, an underlined title, closing characters and quotes. */
export function withoutFrame(rows: readonly RowText[], isUnderTitle: boolean): readonly RowText[] {
  const inner = rows.filter(
    (row, index) =>
      !RULE.test(row.text.trim()) && !(index === 0 && isUnderTitle && (isUnderline(rows) || isSpacer(row))),
  );
  return unwrapped(withoutClosers(inner));
}

/** Dashes under a title are a row only in a grid whose water is dashes. */
function isUnderline([first, ...rest]: readonly RowText[]): boolean {
  const dashes = first.text.trim();
  return /^-{3,}$/.test(dashes) && !rest.some(({ text }) => text.includes('-') && text.trim().length === dashes.length);
}

/** The empty row that people leave under the title in a spreadsheet. */
function isSpacer({ text }: RowText): boolean {
  return /[,;\t]/.test(text) && !isFilled(text);
}

function withoutClosers(rows: readonly RowText[]): RowText[] {
  const partsCells = rows.some(({ text }) => /;\s*[^\s;]|;;/.test(text));
  const closer = partsCells ? /[+/]$/ : /[+/;]$/;
  return rows.map((row) => {
    const text = row.text.trimEnd();
    return closer.test(text) ? { ...row, text: text.slice(0, -1) } : row;
  });
}

/** Whole rows come in quotes or with commas from a program's source, or from one column of a spreadsheet. */
function unwrapped(rows: readonly RowText[]): readonly RowText[] {
  const filled = rows.map(({ text }) => text).filter(isFilled);
  const bare = (text: string): string => trimAny(text, ' \t,;"\'');
  const quoted = (text: string): string => QUOTED.exec(text)?.[1] ?? '';
  const isOneColumn =
    filled.some((text) => /[,;']/.test(text)) &&
    filled.every((text) => !/[\t,;"']/.test(bare(text))) &&
    filled.some((text) => /[-.0*_]/.test(text) && !/^[\d.]0*$|^\d\.0$/.test(bare(text)));
  const inner = filled.every(quoted) ? quoted : isOneColumn ? bare : undefined;
  if (!inner) return rows;
  return rows.map(({ text, line, column }) => ({
    text: inner(text),
    line,
    column: column + text.indexOf(inner(text)),
  }));
}

function isFilled(text: string): boolean {
  return /[^\s,;]/.test(text);
}
