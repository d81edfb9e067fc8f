import { counted } from '@hashi-kit/engine/internal/text';
import { asEarlier, nameVolume } from '../../input/puzzles/volumes.ts';
import type { PrintSettings } from '../../input/settings/settings.ts';
import { PRESETS } from '../../input/settings/printers.ts';
import { rangesOf } from '../../input/settings/saved.ts';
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
    const barcode = cover.barcode ? `, barcode ${cover.barcode}` : '';
    if (cover.spine === 0) return [...facts, ['Cover', `front and back, as two pages of ${nameTrim(trim)}${barcode}`]];
    const size = `${Number(cover.width.toFixed(3))} × ${Number(cover.height.toFixed(3))} in with bleed`;
    return [...facts, ['Spine', both(cover.spine)], ['Cover', size + barcode]];
  }
  if (spine === null) return facts;
  return [...facts, ['Spine', `${both(spine)}${PRESETS[printer].spine ? '' : ', as a guide'}`]];
}

/** Where a book stands in its series, in the same form. Nothing for a book that remembers no other. */
export function describeVolume(settings: PrintSettings): [term: string, value: string][] {
  const { earlier = [], volume } = settings;
  if (earlier.length === 0) return [];
  const numbers = asEarlier(settings).numbers!;
  const volumes = earlier.flatMap((other) => other.volume ?? []);
  const others = [
    ...(volumes.length > 0 ? [`${volumes.length > 1 ? 'volumes' : 'volume'} ${describeNumbers(volumes)}`] : []),
    ...earlier.filter((other) => other.volume === undefined).map(nameVolume),
  ];
  const range = `${volume}, with puzzles ${numbers[0][0]}–${numbers.at(-1)![1]}`;
  return [
    ...(volume ? [['Volume', range] as [string, string]] : []),
    ['Avoids', `The puzzles of ${others.join(', ')}`],
  ];
}

/** `page 7` or `pages 7–9, 12`. */
export function describePages(pages: readonly number[]): string {
  return `${pages.length === 1 ? 'page' : 'pages'} ${describeNumbers(pages)}`;
}

/** `7–9, 12`. A long list ends in a count of the rest. */
export function describeNumbers(numbers: readonly number[]): string {
  const shown = rangesOf([...numbers].sort((a, b) => a - b)).slice(0, MOST_RANGES);
  const rest = numbers.filter((number) => number > shown.at(-1)![1]).length;
  const list = shown.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
  return `${list}${rest > 0 ? ` and ${rest} more` : ''}`;
}
