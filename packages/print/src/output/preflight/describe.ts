import { counted } from '@hashi-kit/engine/internal/text';
import { PRESETS } from '../../input/settings/printers.ts';
import { nameTrim } from '../../input/settings/trims.ts';
import type { PreflightReport } from './report.ts';

const MOST_RANGES = 6;

/** A report's figures in words, for the terminal and the editor alike. */
export function describeReport(report: PreflightReport): [term: string, value: string][] {
  const { printer, trim, pages, puzzles, margin, gutter, spine, cover } = report;
  const inside = Number(gutter.toFixed(3));
  const facts: [string, string][] = [
    ['Printer', `${PRESETS[printer].name}, ${nameTrim(trim)}`],
    ['Extent', `${counted(puzzles, 'puzzle')} on ${counted(pages, 'page')}`],
    ['Margins', inside === margin ? `${margin} in all round` : `${inside} in inside, ${margin} in elsewhere`],
  ];
  const both = (inches: number): string => `${inches.toFixed(3)} in (${(inches * 25.4).toFixed(1)} mm)`;
  if (cover) {
    const size = `${Number(cover.width.toFixed(3))} × ${Number(cover.height.toFixed(3))} in with bleed`;
    return [
      ...facts,
      ['Spine', both(cover.spine)],
      ['Cover', `${size}${cover.barcode ? `, barcode ${cover.barcode}` : ''}`],
    ];
  }
  if (spine === null) return facts;
  return [...facts, ['Spine', `${both(spine)}${PRESETS[printer].spine ? '' : ', as a guide'}`]];
}

/** `page 7` or `pages 7–9, 12`. A long list ends in a count of the rest. */
export function describePages(pages: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const page of pages) {
    const last = ranges.at(-1);
    if (last?.[1] === page - 1) last[1] = page;
    else ranges.push([page, page]);
  }
  const shown = ranges.slice(0, MOST_RANGES);
  const rest = pages.filter((page) => page > shown.at(-1)![1]).length;
  const list = shown.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
  return `${pages.length === 1 ? 'page' : 'pages'} ${list}${rest > 0 ? ` and ${rest} more` : ''}`;
}
