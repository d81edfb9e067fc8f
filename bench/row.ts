/** One line of the table. */
export interface Row {
  readonly what: string;
  readonly ours: string;
  /** Left out where there is no peer, or it is not installed. */
  readonly peer?: string;
  readonly ratio?: string;
}

/** A time of ours, beside a peer's from the same run if there is one. */
export function raceRow(what: string, ourMs: number, peer: string, peerMs: number | undefined): Row {
  const row = { what, ours: duration(ourMs) };
  if (peerMs === undefined) return row;
  return { ...row, peer: `${duration(peerMs)} ${peer}`, ratio: `${rounded(peerMs / ourMs)}× as fast` };
}

export function duration(ms: number): string {
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

export function megabytes(bytes: number): string {
  return `${rounded(bytes / 1e6)} MB`;
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value < 10 ? 2 : 3 });
}

/** A Markdown table, so that it can be pasted into the docs. */
export function tableOf(rows: readonly Row[]): string {
  const cells = [
    ['Measure', 'Hashi Kit', 'Peer', 'Ratio'],
    ...rows.map(({ what, ours, peer = '', ratio = '' }) => [what, ours, peer, ratio]),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return cells
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
