import type { RowText } from './cells.ts';

const RULE = /^\s*(\+[-=+]+\+|\|?( ?:?-{3,}:? ?\|)+( ?:?-{3,}:? ?)?|={3,}|[+;])\s*$/;
const WRAPPED = /^([\s,;]*["']?)([^"',;\t]+?)["']?[\s,;]*$/;
const QUOTED = /^(\s*")([^"]{2,})",?\s*$/;

/** Takes off what is drawn or written round the rows: rules, an underlined title, closing signs and quotes. */
export function withoutFrame(rows: readonly RowText[], isUnderTitle: boolean): RowText[] {
  const inner = rows.filter(
    (row, index) => !RULE.test(row.text) && !(index === 0 && isUnderTitle && isUnderline(rows)),
  );
  return unwrapped(withoutClosers(inner));
}

/** Dashes under a title are a row only in a grid whose water is dashes. */
function isUnderline([first, ...rest]: readonly RowText[]): boolean {
  const dashes = first.text.trim();
  return /^-{3,}$/.test(dashes) && !rest.some(({ text }) => text.includes('-') && text.trim().length === dashes.length);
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
function unwrapped(rows: readonly RowText[]): RowText[] {
  const filled = rows.filter(({ text }) => /[^\s,;]/.test(text));
  const holdsRows = filled.some(({ text }) => /[.*_0-]/.test(text) && /[^\s"',;] ?[^\s"',;]/.test(text));
  const patterns = holdsRows && filled.some(({ text }) => /["',;]/.test(text)) ? [QUOTED, WRAPPED] : [QUOTED];
  const pattern = patterns.find((candidate) => filled.every(({ text }) => candidate.test(text)));
  if (!pattern) return [...rows];
  return rows.map((row) => {
    const [, before = '', text = ''] = pattern.exec(row.text) ?? [];
    return { ...row, text, column: row.column + before.length };
  });
}
