export const POINTS_PER_INCH = 72;
export const POINTS_PER_MM = POINTS_PER_INCH / 25.4;

const inches = (width: number, height: number): PageSize => ({
  width: width * POINTS_PER_INCH,
  height: height * POINTS_PER_INCH,
});
const millimetres = (width: number, height: number): PageSize => inches(width / 25.4, height / 25.4);

/** In points. */
export interface PageSize {
  readonly width: number;
  readonly height: number;
}

export const PAGE_SIZES = {
  '5x8': inches(5, 8),
  '5.25x8': inches(5.25, 8),
  '5.5x8.5': inches(5.5, 8.5),
  '6x9': inches(6, 9),
  '6.14x9.21': inches(6.14, 9.21),
  '7x10': inches(7, 10),
  '7.5x9.25': inches(7.5, 9.25),
  '8x10': inches(8, 10),
  '8.25x8.25': inches(8.25, 8.25),
  '8.5x8.5': inches(8.5, 8.5),
  '8.5x11': inches(8.5, 11),
  a4: millimetres(210, 297),
  a5: millimetres(148, 210),
  letter: inches(8.5, 11),
} as const;

/** A page size: width by height in inches, or the name of a paper. */
export type Trim = keyof typeof PAGE_SIZES;
export const TRIMS = Object.keys(PAGE_SIZES) as readonly Trim[];

/** `6 × 9 in`, `A4` or `Letter`. */
export function nameTrim(trim: Trim): string {
  return trim.includes('x') ? `${trim.replace('x', ' × ')} in` : trim[0].toUpperCase() + trim.slice(1);
}

const POINTS_PER_UNIT: Readonly<Record<string, number>> = {
  mm: POINTS_PER_MM,
  cm: 10 * POINTS_PER_MM,
  in: POINTS_PER_INCH,
  pt: 1,
};

/** In points, a length such as `62mm`, `6,2 cm`, `2.5in` or `176pt`. NaN for any other text. */
export function pointsIn(length: string): number {
  const [, amount = '', unit = ''] = /^(\d*[.,]?\d+) ?(mm|cm|in|pt)$/.exec(length.trim().toLowerCase()) ?? [];
  return Number(amount.replace(',', '.')) * POINTS_PER_UNIT[unit];
}
